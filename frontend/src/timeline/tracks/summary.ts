import { EVERY_TICK } from "../../core/range";
import type { Viewer } from "../../core/viewer";
import type { RecordCache } from "../../data/cache";
import { groupOf } from "../../data/pack";
import { type AnyRecord, NO_ENTITY, type SpanRecord } from "../../records/types";
import type { Paint, Track } from "../track";
import { CORRECTIONS, drawKind, type Kind, OTHER_EVENTS, REFUSALS } from "./kinds";
import { drawSpanStrip, spanTreeOf } from "./spans";

const HEIGHT = 22;

const TROUBLES = [REFUSALS, CORRECTIONS];

type Surface = Pick<Paint, "context" | "axis" | "marks">;

/** An entity's own row. Folded, it has the gist of the entity's tracks. */
export function summaryTrack(viewer: Viewer, entity: string, open: boolean): Track {
  const label = entity === NO_ENTITY ? "Session" : entity;
  const spans = () => mainSpansOf(viewer, entity);
  const kinds = (): readonly Kind[] => (spans().length > 0 ? TROUBLES : [OTHER_EVENTS, ...TROUBLES]);
  const isMain = (span: AnyRecord): boolean =>
    span.peer === spans()[0]?.peer && spans().slice(0, 1).map(groupOf).includes(groupOf(span));
  const summary: Track = {
    id: "",
    label,
    hint: "Its main spans, ✕ refusals and ◆ corrections",
    height: HEIGHT,
    reads: "span",
    records: {
      types: ["span", "decision", "event"],
      entity,
      accepts: (record) =>
        record.type === "span"
          ? isMain(record)
          : kinds().some(({ type, fits }) => record.type === type && fits(record)),
    },
    draw(paint) {
      drawSpanStrip(paint, viewer, spans(), { top: HEIGHT - 9, height: 6 });
      for (const kind of kinds()) drawKind(paint, viewer.cache, { entity }, kind, 7);
    },
  };
  return open ? { ...headingTrack(label), records: summary.records } : summary;
}

/** A row that is only a name. */
export function headingTrack(label: string): Track {
  return { id: "", label, hint: label, height: HEIGHT, reads: "span", gaps: () => [], draw: () => undefined };
}

/** The entity's first track of spans, as the shown peer has it or else as the first that has any. */
export function mainTrackOf({ cache, peer }: Viewer, entity: string | undefined) {
  if (entity === undefined) return undefined;
  const streams = cache.streams("span", { entity });
  const stream = streams.find((each) => each.peer === peer.get()) ?? streams[0];
  const track = stream && spanTreeOf(cache, entity, [stream.peer]).roots.find((name) => stream.groups.has(name));
  return stream && { peer: stream.peer, entity, track };
}

export function mainSpansOf(viewer: Viewer, entity: string): readonly SpanRecord[] {
  const { cache } = viewer;
  return cache.derive("span", ["main", entity, viewer.peer.get()], () => {
    const main = mainTrackOf(viewer, entity);
    return main ? cache.range("span", EVERY_TICK, main).filter((span) => groupOf(span) === main.track) : [];
  });
}

/** Everyone's refusals and corrections, each kind at its own height. */
export function drawTroubles(surface: Surface, cache: RecordCache, heights: readonly [number, number]): void {
  for (const [index, kind] of TROUBLES.entries()) drawKind(surface, cache, {}, kind, heights[index] ?? 0);
}
