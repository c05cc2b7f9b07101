// How records are counted where there is no room to draw each.
import { COLORS } from "../../core/colors";
import { EVERY_TICK } from "../../core/range";
import type { Filter, RecordCache } from "../../data/cache";
import { rowAt } from "../../data/digest";
import { isQuiet, isRefusal } from "../../records/decision";
import { type AnyRecord, isCorrection, type RecordType } from "../../records/types";
import type { Axis } from "../axis";
import { bunchesOf, drawTally, type TallyStyle, ticksOf } from "../tally";
import type { Paint } from "../track";

/** With fewer pixels a record than this, a track counts them. */
const MIN_PIXELS = 8;

export interface Kind extends Omit<TallyStyle, "y"> {
  type: RecordType;
  fits(record: AnyRecord): boolean;
}

export const REFUSALS: Kind = {
  type: "decision",
  fits: (record) => record.type === "decision" && isRefusal(record),
  glyph: "cross",
  color: COLORS.bad,
  size: 2.5,
};
export const STARTS: Kind = {
  type: "decision",
  fits: (record) => record.type === "decision" && !isRefusal(record) && !isQuiet(record),
  glyph: "dot",
  color: COLORS.good,
  size: 2.5,
};
export const CORRECTIONS: Kind = {
  type: "event",
  fits: isCorrection,
  glyph: "diamond",
  color: COLORS.warning,
  size: 3.5,
};
export const OTHER_EVENTS: Kind = {
  type: "event",
  fits: (record) => !isCorrection(record),
  glyph: "dot",
  color: COLORS.muted,
  size: 2,
};

function heldOf(cache: RecordCache, filter: Filter, { type, glyph, fits }: Kind) {
  return cache.derive(type, ["kind", glyph, filter], () => {
    const all: AnyRecord[] = cache.range(type, EVERY_TICK, filter);
    const records = all.filter(fits);
    return { records, ticks: ticksOf(records) };
  });
}

/** Never from a pixel a tick on: there, each click takes the next of a tick's records, so each needs its mark. */
function areCrowded(axis: Axis, cache: RecordCache, filter: Filter, kinds: readonly Kind[]): boolean {
  const inView = ({ ticks }: { ticks: Float64Array }) =>
    rowAt(ticks, axis.ticks.to + 1) - rowAt(ticks, axis.ticks.from);
  const count = () => kinds.reduce((sum, kind) => sum + inView(heldOf(cache, filter, kind)), 0);
  return axis.pixelsPerTick < 1 && count() * MIN_PIXELS > axis.width;
}

/** Each bunch stands for its first record. */
export function drawKind(
  { context, axis, marks }: Pick<Paint, "context" | "axis" | "marks">,
  cache: RecordCache,
  filter: Filter,
  kind: Kind,
  y: number,
): void {
  const { records, ticks } = heldOf(cache, filter, kind);
  const bunches = bunchesOf(ticks, axis);
  drawTally(context, axis, bunches, { ...kind, y });
  for (const { x, first } of bunches) {
    const target = records[first];
    if (target) marks.push({ from: { x, y }, to: { x, y }, reach: 5, rank: 1, target });
  }
}

/** The first kind above the second, if they are crowded. Says whether they are. */
export function drawIfCrowded(paint: Paint, cache: RecordCache, filter: Filter, kinds: readonly [Kind, Kind]): boolean {
  if (!areCrowded(paint.axis, cache, filter, kinds)) return false;
  for (const [row, kind] of kinds.entries()) drawKind(paint, cache, filter, kind, paint.height * (0.28 + 0.44 * row));
  return true;
}
