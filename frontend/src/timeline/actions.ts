// What keys and buttons do to the timeline.
import { explain } from "../api/http";
import { perViewer } from "../core/perViewer";
import { atTick, clamp, contains, lengthOf } from "../core/range";
import { fitWindow, panWindow, ticksIn, zoomWindow } from "../core/timeWindow";
import type { Viewer } from "../core/viewer";
import { layOut, type Row, rowsOf } from "./rows";
import { rowKey, setEntityOpen, setOpen, timelineOf } from "./state";
import { nextRecord } from "./stepping";

const ZOOM_STEP = 1.4;
const PAN_SHARE = 0.15;
/** Of the range's length, on each side. */
const RANGE_MARGIN = 0.1;

/** How far across the tracks the pointer is, while it is over them. */
export const pointerOf = perViewer((): { share?: number } => ({}));

/** Round the pointer if it is over the tracks, else round the playhead if it shows. */
export function zoom(viewer: Viewer, direction: 1 | -1): void {
  const window = viewer.window.get();
  const { share } = pointerOf(viewer);
  const byPlayhead = share === undefined && contains(ticksIn(window), atTick(viewer.tick));
  const anchor = byPlayhead ? viewer.tick + 0.5 : window.start + (share ?? 0.5) * (window.end - window.start);
  viewer.window.set(zoomWindow(window, anchor, ZOOM_STEP ** -direction, viewer.windowLimits));
}

export function pan(viewer: Viewer, direction: 1 | -1): void {
  const window = viewer.window.get();
  viewer.window.set(panWindow(window, direction * PAN_SHARE * (window.end - window.start), viewer.windowLimits));
}

export function zoomToRange(viewer: Viewer): void {
  const range = viewer.range.get();
  if (!range) return;
  const margin = RANGE_MARGIN * lengthOf(range);
  viewer.window.set(fitWindow(range.from - margin, lengthOf(range) + 2 * margin, viewer.windowLimits));
}

/** Selects the ticks between two others, in either order. */
export function selectRange(viewer: Viewer, a: number, b: number): void {
  const { from, to } = viewer.bounds;
  const range = { from: clamp(Math.min(a, b), from, to), to: clamp(Math.max(a, b), from, to) };
  const before = viewer.range.get();
  if (before?.from !== range.from || before.to !== range.to) viewer.range.set(range);
}

/** Puts one end of the range on the playhead. The other stays unless it is on the wrong side; then it is the session's. */
export function setRangeEnd(viewer: Viewer, end: "from" | "to"): void {
  const { tick, bounds } = viewer;
  const { from, to } = viewer.range.get() ?? bounds;
  if (end === "from") selectRange(viewer, tick, to >= tick ? to : bounds.to);
  else selectRange(viewer, from <= tick ? from : bounds.from, tick);
}

/** The row that has the focus or, without one, the chosen entity's. */
export function focusedRow(viewer: Viewer, rows = rowsOf(layOut(viewer))): Row | undefined {
  const find = (key: string | undefined) => rows.find((row) => row.key === key);
  return find(timelineOf(viewer).focus.get()?.key) ?? find(rowKey(viewer.entity.get() ?? "")) ?? rows[0];
}

export function moveFocus(viewer: Viewer, direction: 1 | -1): void {
  const rows = rowsOf(layOut(viewer));
  const now = focusedRow(viewer, rows);
  const next = now && rows[clamp(rows.indexOf(now) + direction, 0, rows.length - 1)];
  if (next) timelineOf(viewer).focus.set({ key: next.key });
}

/** A track that does not fold folds its entity. */
export function toggleFold(viewer: Viewer, row: Row): void {
  const isOwn = row.kind !== "entity" && row.open !== undefined;
  if (isOwn) setOpen(viewer, row.key, !row.open, false);
  else setEntityOpen(viewer, row.entity, row.open === false);
  timelineOf(viewer).focus.set({ key: isOwn ? row.key : rowKey(row.entity) });
}

export function canPin({ kind, track }: Row): boolean {
  return kind === "track" && track.id !== "" && !track.children;
}

export function isPinned(viewer: Viewer, row: Row): boolean {
  const key = rowKey(row.entity, row.track.id);
  return timelineOf(viewer)
    .pinned.get()
    .some(({ entity, track }) => rowKey(entity, track) === key);
}

export function togglePin(viewer: Viewer, row: Row): void {
  if (!canPin(row)) return;
  const { pinned } = timelineOf(viewer);
  const others = pinned.get().filter(({ entity, track }) => entity !== row.entity || track !== row.track.id);
  pinned.set(isPinned(viewer, row) ? others : [...others, { entity: row.entity, track: row.track.id }]);
}

export function canStep({ track }: Row): boolean {
  return track.step !== undefined || track.records !== undefined;
}

const stepsOf = perViewer(() => ({ last: Promise.resolve(), waiting: 0 }));
const MAX_WAITING_STEPS = 3;

/** Goes to the row's next or previous record. Quick presses wait their turn, so that each goes one further. */
export function stepAlong(viewer: Viewer, row: Row, direction: 1 | -1): void {
  const steps = stepsOf(viewer);
  if (!canStep(row) || steps.waiting >= MAX_WAITING_STEPS) return;
  const { status } = timelineOf(viewer);
  steps.waiting++;
  steps.last = steps.last
    .then(() => takeStep(viewer, row, direction))
    .catch((error: unknown) => status.set(explain(error)))
    .finally(() => steps.waiting--);
}

async function takeStep(viewer: Viewer, { source, offset, track }: Row, direction: 1 | -1): Promise<void> {
  const { status } = timelineOf(viewer);
  viewer.playback.seek(viewer.tick);
  const { tick } = viewer;
  const from = { tick: tick + offset, selected: source.selection.get() };
  status.set("Searching…");
  const stop = await (track.step?.(from.tick, direction) ??
    (track.records && nextRecord(source, track.records, from, direction)));
  // The user may have gone elsewhere while the service searched.
  const isWanted = viewer.tick === tick;
  if (isWanted && stop?.record) source.jumpTo(stop.record);
  else if (isWanted && stop) viewer.goTo(stop.tick - offset);
  status.set(stop || !isWanted ? "" : `Nothing ${direction > 0 ? "later" : "earlier"} on ${track.label}`);
}
