import { formatNumber } from "../../records/format";
import { drawGlyph } from "../canvas";
import type { Paint, Scale } from "../track";
import type { Stretch } from "./stretches";

export interface Line {
  color: string;
  /** Turns its values into the plot's unit. */
  factor: number;
  stretches: readonly Stretch[];
}

const PADDING = 4;
/** A narrower run of values is a dot. */
const MIN_RUN_WIDTH = 3;

/** Takes in all the values and `leastTop`. It takes in zero too, unless that would flatten them. */
export function scaleOf(lines: readonly Line[], leastTop?: number): Scale | undefined {
  let [low, high] = [Infinity, -Infinity];
  for (const { stretches, factor } of lines) {
    for (const { min, max } of stretches) [low, high] = [Math.min(low, min * factor), Math.max(high, max * factor)];
  }
  if (low > high) return undefined;
  // A difference that the scale's labels cannot show is rounding, as in a steady speed worked out from positions.
  const varies = formatNumber(low) !== formatNumber(high);
  const isFarFromZero = varies && Math.max(low, -high) > 2 * (high - low) && leastTop === undefined;
  if (isFarFromZero) return { low, high };
  return { low: Math.min(low, 0), high: Math.max(high, leastTop ?? (low === 0 && high === 0 ? 1 : 0)) };
}

/** Draws the lines over each other on one scale. The first is the widest, so that it shows where the others agree. */
export function drawLines(paint: Paint, lines: readonly Line[], leastTop?: number): void {
  const scale = scaleOf(lines, leastTop);
  if (!scale) return;
  const { twinScale = scale } = paint;
  const [low, high] = [Math.min(scale.low, twinScale.low), Math.max(scale.high, twinScale.high)];
  const heightOf = (value: number): number =>
    paint.height - PADDING - ((value - low) / (high - low)) * (paint.height - 2 * PADDING);
  const base = heightOf(Math.min(Math.max(0, low), high));
  paint.context.lineJoin = "bevel";
  for (const [index, { color, factor, stretches }] of lines.entries()) {
    paint.context.lineWidth = index === 0 && lines.length > 1 ? 2 : 1;
    for (const run of runsOf(stretches, paint)) drawRun(paint, run, color, (value) => heightOf(value * factor), base);
  }
  const label = (value: number): string => formatNumber(high - low >= 20 ? Math.round(value) : value);
  paint.showScale(label(low), label(high));
}

/** Cut wherever a pixel or more has no value. */
function runsOf(stretches: readonly Stretch[], { axis }: Paint): Stretch[][] {
  const runs: Stretch[][] = [];
  let end = -Infinity;
  for (const stretch of stretches) {
    if ((stretch.from - end) * axis.pixelsPerTick >= 1) runs.push([]);
    runs.at(-1)?.push(stretch);
    end = stretch.to + 1;
  }
  return runs;
}

/** As steps, since a value fills its tick. */
function drawRun({ context, axis }: Paint, run: Stretch[], color: string, y: (value: number) => number, base: number) {
  const [left, right] = [axis.left(run[0]?.from ?? 0), axis.left((run.at(-1)?.to ?? 0) + 1)];
  context.beginPath();
  for (const { from, to, min, max, last } of run) {
    const x = axis.left(from);
    if (min < max) for (const value of [min, max]) context.lineTo(x, y(value));
    context.lineTo(x, y(last));
    context.lineTo(axis.left(to + 1), y(last));
  }
  context.strokeStyle = color;
  context.stroke();
  // The path goes on back along the base, to tint the area under the line.
  context.lineTo(right, base);
  context.lineTo(left, base);
  context.fillStyle = `${color}12`;
  context.fill();
  if (right - left >= MIN_RUN_WIDTH) return;
  for (const { max } of run) drawGlyph(context, "dot", { x: (left + right) / 2, y: y(max) }, 1.75, color);
}
