import { type MouseEvent, type PointerEvent, useCallback, useMemo, useRef } from "react";
import { COLORS } from "../core/colors";
import { type Mark, targetsAt } from "../core/marks";
import { clamp } from "../core/range";
import type { Viewer } from "../core/viewer";
import { sameRecord } from "../data/stream";
import { type AnyRecord, endOf } from "../records/types";
import { hasMoved, pointerIn, startDrag } from "../ui/drag";
import { useViewer } from "../ui/hooks";
import { PeerName } from "../ui/parts";
import { hideTip, recordTip, showTip } from "../ui/Tooltip";
import { Axis } from "./axis";
import { useCanvas } from "./canvas";
import { dragToPan, tickUnder } from "./gestures";
import { LABEL_GAP } from "./Ruler";
import type { Paint, Track } from "./track";

export function TrackRow({ track, entity }: { track: Track; entity: string }) {
  const viewer = useViewer();
  const marks = useRef<Mark<AnyRecord>[]>([]);
  const canvas = useCanvas(
    useMemo(() => [viewer.window, viewer.selection], [viewer]),
    useCallback(
      (context, width, height) => {
        marks.current = [];
        const isSelected = (record: AnyRecord): boolean => sameRecord(record, viewer.selection.get());
        const axis = new Axis(viewer.window.get(), width);
        paintTrack(viewer, track, { context, axis, height, marks: marks.current, isSelected });
      },
      [viewer, track],
    ),
  );
  const recordsUnder = (event: MouseEvent) => targetsAt(marks.current, pointerIn(event.currentTarget, event));

  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    hideTip();
    if (dragToPan(viewer, down)) return;
    const lane = down.currentTarget;
    const tick = tickUnder(viewer, lane, down);
    const record = nextOnTick(recordsUnder(down), viewer.selection.get());
    if (record) viewer.jumpTo(record, clamp(tick, record.tick, endOf(record)));
    else viewer.playback.seek(tick);
    let dragging = false;
    startDrag(down, (now) => {
      dragging ||= hasMoved(down, now);
      if (dragging) viewer.playback.seek(tickUnder(viewer, lane, now));
    });
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 0) return;
    const record = recordsUnder(event)[0];
    event.currentTarget.style.cursor = record ? "pointer" : "";
    showTip(event, record ? recordTip(record) : track.readout?.(tickUnder(viewer, event.currentTarget, event)));
  };

  return (
    <div className="lane" style={{ height: track.height }}>
      <div className="lane-label" title={track.hint}>
        {track.heading ?? <span className="grow muted">{track.label}</span>}
        {track.peer && <PeerName peer={track.peer} />}
      </div>
      <canvas
        ref={canvas}
        aria-label={[entity, track.label, track.peer].filter(Boolean).join(" ")}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={hideTip}
      />
    </div>
  );
}

/** The best of the records or, once that is selected, the next of those that share its tick and so its mark. */
function nextOnTick(records: readonly AnyRecord[], selected: AnyRecord | undefined): AnyRecord | undefined {
  const stacked = records.filter(({ tick }) => tick === records[0]?.tick);
  return stacked[stacked.findIndex((record) => sameRecord(record, selected)) + 1] ?? stacked[0];
}

function paintTrack(viewer: Viewer, track: Track, paint: Paint): void {
  const { context, axis, height } = paint;
  context.fillStyle = COLORS.grid;
  for (const tick of axis.every(axis.roundStep(LABEL_GAP, viewer.tickRate))) {
    context.fillRect(Math.floor(axis.centre(tick)), 0, 1, height);
  }
  context.save();
  track.draw(paint);
  context.restore();

  const { from, to } = viewer.bounds;
  const { range = { from, to: from - 1 }, limited } = track.coverage?.(axis) ?? viewer.loader.coverage(track.reads);
  const note = limited ? "Too much to hold at once: move the playhead here" : "Loading…";
  shade(paint, axis.left(from), axis.left(range.from), note);
  shade(paint, axis.left(range.to + 1), axis.left(to + 1), note);
}

/** Covers ticks whose records are not loaded, so that an empty stretch always means that nothing happened. */
function shade({ context, axis, height }: Paint, start: number, end: number, note: string): void {
  const [left, right] = [Math.max(start, 0), Math.min(end, axis.width)];
  if (right <= left) return;
  context.fillStyle = COLORS.grid;
  context.fillRect(left, 0, right - left, height);
  if (right - left < context.measureText(note).width + 20) return;
  context.fillStyle = COLORS.quiet;
  context.textAlign = "center";
  context.fillText(note, (left + right) / 2, height / 2);
}
