import { rowAt } from "../data/digest";
import type { Axis } from "./axis";
import { drawGlyph, type Glyph } from "./canvas";

const COLUMN_PIXELS = 3;
/** With marks in more of the columns than this, they are drawn as bars, as their glyphs would run together. */
const CROWDED = 0.15;

export interface TallyStyle {
  glyph: Glyph;
  color: string;
  size: number;
  y: number;
}

/** Some neighbours among sorted ticks: the place of the first, and how many. */
export interface Bunch {
  x: number;
  first: number;
  count: number;
}

/** The visible ticks, a few pixels' worth at a time. It costs a search for each bunch, however many ticks there are. */
export function bunchesOf(ticks: Float64Array, axis: Axis): Bunch[] {
  const length = Math.ceil(COLUMN_PIXELS / axis.pixelsPerTick);
  const bunches: Bunch[] = [];
  for (let first = rowAt(ticks, axis.ticks.from); (ticks[first] ?? Infinity) <= axis.ticks.to; ) {
    const tick = ticks[first] ?? 0;
    // Bunches begin on multiples of their length, so that they hold still while the window pans.
    const end = Math.max(first + 1, rowAt(ticks, (Math.floor(tick / length) + 1) * length));
    bunches.push({ x: axis.centre(tick), first, count: end - first });
    first = end;
  }
  return bunches;
}

/** The same from counts by tick. */
export function bunchesOfCounts(counts: ReadonlyMap<number, number>, axis: Axis): Omit<Bunch, "first">[] {
  const columns = new Map<number, number>();
  for (const [tick, count] of counts) {
    const x = (Math.floor(axis.centre(tick) / COLUMN_PIXELS) + 0.5) * COLUMN_PIXELS;
    columns.set(x, (columns.get(x) ?? 0) + count);
  }
  return [...columns].map(([x, count]) => ({ x, count }));
}

/** A glyph for each bunch or, where they are crowded, a bar that is taller for more. */
export function drawTally(
  context: CanvasRenderingContext2D,
  axis: Axis,
  bunches: readonly Omit<Bunch, "first">[],
  style: TallyStyle,
): void {
  const { glyph, color, size, y } = style;
  const asBars = bunches.length * COLUMN_PIXELS > CROWDED * axis.width;
  const most = Math.max(...bunches.map(({ count }) => count));
  context.fillStyle = color;
  for (const { x, count } of bunches) {
    const height = 2 + ((2 * size - 1) * count) / most;
    if (asBars) context.fillRect(Math.round(x) - 1, y + size - height, 1.5, height);
    else drawGlyph(context, glyph, { x, y }, size, color);
  }
}

export function ticksOf(sorted: readonly { tick: number }[]): Float64Array {
  return Float64Array.from(sorted, ({ tick }) => tick);
}
