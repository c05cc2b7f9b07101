import { COLORS } from "../core/colors";
import type { MarkKind, MarkSet, MarkSets, TimeMark } from "../core/markSets";
import type { Mark } from "../core/marks";
import type { Description } from "../records/describe";
import type { Axis } from "./axis";
import { bunchesOf, drawTally, type TallyStyle, ticksOf } from "./tally";

/** Each is drawn over, and clicked before, those above it. */
const STYLES: Readonly<Record<MarkKind, Omit<TallyStyle, "y">>> = {
  match: { glyph: "dot", color: COLORS.accent, size: 2.5 },
  finding: { glyph: "triangle", color: COLORS.hit, size: 4 },
  note: { glyph: "square", color: COLORS.pointCheck, size: 3.5 },
};
const KINDS = Object.keys(STYLES);

/** A mark on screen, which stands for its close neighbours too. */
export interface ShownMark {
  set: MarkSet;
  mark: TimeMark;
  others: number;
}

interface Index {
  sorted: TimeMark[];
  ticks: Float64Array;
  ranges: TimeMark[];
}

const indexes = new WeakMap<readonly TimeMark[], Index>();

function indexOf(marks: readonly TimeMark[]): Index {
  const known = indexes.get(marks);
  if (known) return known;
  const sorted = marks.toSorted((a, b) => a.tick - b.tick);
  const index = { sorted, ticks: ticksOf(sorted), ranges: sorted.filter(({ tick, endTick = tick }) => endTick > tick) };
  indexes.set(marks, index);
  return index;
}

/** Draws the sets along a line, and gives what can be pointed at. */
export function drawTimeMarks(
  context: CanvasRenderingContext2D,
  axis: Axis,
  sets: MarkSets,
  y: number,
): Mark<ShownMark>[] {
  const rankOf = (set: MarkSet): number => KINDS.indexOf(set.kind);
  return [...sets.values()]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap((set) => {
      const { sorted, ticks, ranges } = indexOf(set.marks);
      const bunches = bunchesOf(ticks, axis);
      drawRanges(context, axis, ranges, STYLES[set.kind].color, y);
      drawTally(context, axis, bunches, { ...STYLES[set.kind], y });
      return bunches.flatMap(({ x, first, count }) => {
        const mark = sorted[first];
        const at = { x, y };
        return mark
          ? [{ from: at, to: at, reach: 5, rank: rankOf(set), target: { set, mark, others: count - 1 } }]
          : [];
      });
    });
}

/** Ranges that touch on screen are drawn as one. */
function drawRanges(
  context: CanvasRenderingContext2D,
  axis: Axis,
  ranges: readonly TimeMark[],
  color: string,
  y: number,
) {
  let [left, right] = [0, 0];
  context.fillStyle = `${color}70`;
  for (const { tick, endTick = tick } of ranges) {
    if (tick > axis.ticks.to) break;
    if (axis.left(tick) > right + 1) {
      context.fillRect(left, y - 1.5, right - left, 3);
      left = axis.left(tick);
    }
    right = Math.max(right, Math.min(axis.left(endTick + 1), axis.width));
  }
  context.fillRect(left, y - 1.5, right - left, 3);
}

export function describeMark({ set, mark, others }: ShownMark): Description {
  const when = (mark.endTick ?? mark.tick) > mark.tick ? `ticks ${mark.tick} to ${mark.endTick}` : `tick ${mark.tick}`;
  const more = others > 0 ? ` · ${others.toLocaleString("en")} more here` : "";
  return { title: mark.label, detail: `${set.kind} · ${when}${more}` };
}
