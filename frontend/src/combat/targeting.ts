import { COLORS } from "../core/colors";
import { atTick } from "../core/range";
import { vector } from "../core/space";
import type { RecordCache } from "../data/cache";
import { type Candidate, candidatesOf } from "../records/decision";
import type { AnyRecord, DecisionRecord, ShapeRecord } from "../records/types";
import type { Frame, Layer } from "../scene/layer";
import { drawOutline } from "../scene/layers/shapes";
import type { Ink } from "../scene/pen";
import { cross } from "../scene/wires";
import { effectsOf } from "../why/links";

const SHOWN_SECONDS = 0.7;
const POINT_CM = 9;
const LABEL_GAP_CM = 45;
/** By the first word of a figure's name. */
const FIGURE_INKS = new Map<string, Ink>([
  ["volume", { color: COLORS.quiet, width: 1, opacity: 0.6 }],
  ["cone", { color: COLORS.accent, width: 2 }],
  ["cast", { color: COLORS.accent, width: 1, onTop: true }],
]);

export function isSearch(record: AnyRecord | undefined): record is DecisionRecord & { name: "SoftTarget" } {
  return record?.type === "decision" && record.name === "SoftTarget" && record.fields?.candidates !== undefined;
}

/** The controlling peer's decision, which has the candidates. The server's only vets the result. */
export function searchBefore(
  cache: RecordCache,
  entity: string,
  tick: number,
  ticks: number,
): DecisionRecord | undefined {
  return cache.range("decision", { from: Math.ceil(tick - ticks), to: tick }, { entity }).findLast(isSearch);
}

/** The chosen pawn's latest search while its swing lasts, and what that has locked. */
export const targeting: Layer = {
  id: "targeting",
  label: "Soft targeting",
  on: true,
  draw(frame) {
    const { cache, entity, selection, tickRate } = frame.viewer;
    const chosen = entity.get() ?? "";
    const search = searchBefore(cache, chosen, frame.tick, SHOWN_SECONDS * tickRate);
    if (search && !isSearch(selection.get())) drawSearch(frame, search);
    const figures = cache.range("shape", atTick(frame.tick), { peer: frame.peer, entity: chosen });
    const ring = figures.find(({ name }) => name === "keep distance");
    if (ring?.points) {
      drawOutline(frame, ring, { color: COLORS.hit, width: 2.5, onTop: true, record: ring });
      frame.pen.label(vector(ring.points[ring.points.length >> 2]), "keep distance", COLORS.hit, "note");
    }
  },
};

export function drawSearch(frame: Frame, search: DecisionRecord): void {
  const figures = effectsOf(frame.viewer.cache, "shape", search);
  const capsules = figures.filter(({ shape }) => shape === "capsule");
  for (const figure of figures.filter(({ shape }) => shape !== "capsule")) {
    const ink = FIGURE_INKS.get(figure.name?.split(" ")[0] ?? "");
    if (ink) drawOutline(frame, figure, { ...ink, record: figure });
  }
  // A search shows one capsule for each candidate, in their order. A later setting's verdict replaces an earlier one's.
  const weighed = candidatesOf(search).flatMap((candidate, index) => {
    const capsule = capsules[index];
    return capsule ? [[capsule.name, { candidate, capsule }] as const] : [];
  });
  for (const { candidate, capsule } of new Map(weighed).values()) drawCandidate(frame, candidate, capsule);
}

function drawCandidate(frame: Frame, { key, position, chosen, reason }: Candidate, capsule: ShapeRecord): void {
  const { space, spotlight } = frame.viewer;
  const color = spotlight.get() === key ? COLORS.selected : chosen ? COLORS.good : COLORS.warning;
  drawOutline(frame, capsule, { color, width: chosen ? 2 : 1, opacity: chosen ? 1 : 0.6, record: capsule });
  frame.pen.segments(cross(space.cm(POINT_CM)), space.placeBody({ position }), { color, width: 3, onTop: true });
  const below = space.above(capsule.position, -(capsule.extent?.[2] ?? 0) - space.cm(LABEL_GAP_CM));
  frame.pen.label(
    below,
    chosen ? "✓ chosen" : `✕ ${reason?.replace(/^it is |^its | and must .*/g, "")}`,
    color,
    "strong",
  );
}
