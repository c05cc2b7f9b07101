import { COLORS } from "../core/colors";
import type { Point } from "../core/marks";
import { atTick, intersection } from "../core/range";
import { formatNumber } from "../records/format";
import type { StateRecord } from "../records/types";
import type { Axis } from "./axis";
import { stroke } from "./canvas";
import type { Paint, Subject, Track } from "./track";

export interface Sample {
  tick: number;
  value: number;
}

export interface Series {
  color: string;
  samples: readonly Sample[];
}

const PADDING = 4;

/** Keeps the first, least, greatest and last sample of each pixel column, so that spikes survive zooming out. */
export function thin(samples: readonly Sample[], axis: Axis): Sample[] {
  const columns = new Map<number, { first: Sample; least: Sample; greatest: Sample; last: Sample }>();
  for (const sample of samples) {
    const x = Math.floor(axis.centre(sample.tick));
    const column = columns.get(x) ?? { first: sample, least: sample, greatest: sample, last: sample };
    if (sample.value < column.least.value) column.least = sample;
    if (sample.value > column.greatest.value) column.greatest = sample;
    column.last = sample;
    columns.set(x, column);
  }
  return [...columns.values()].flatMap((column) => [...new Set(Object.values(column))].sort((a, b) => a.tick - b.tick));
}

/** Draws the series over each other on one scale, which takes in zero, `leastTop` and all that is visible. */
export function drawPlot(
  { context, axis, height }: Paint,
  series: readonly Series[],
  unit: string,
  leastTop = 0,
): void {
  const lines = series.map(({ color, samples }) => ({ color, samples: thin(samples, axis) }));
  const values = lines.flatMap(({ samples }) => samples.map((sample) => sample.value));
  if (values.length === 0) return;
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), leastTop);
  const place = ({ tick, value }: Sample): Point => ({
    x: axis.centre(tick),
    y: height - PADDING - ((value - low) / (high - low || 1)) * (height - 2 * PADDING),
  });
  context.lineJoin = "round";
  for (const { color, samples } of lines) {
    stroke(context, color, 1.25, samples.map(place));
    // The path goes on back along zero, to tint the area under the line.
    for (const end of [...samples.slice(-1), ...samples.slice(0, 1)]) {
      const { x, y } = place({ tick: end.tick, value: 0 });
      context.lineTo(x, y);
    }
    context.fillStyle = `${color}12`;
    context.fill();
  }
  const label = `${formatNumber(Number(high.toPrecision(3)))} ${unit}`;
  context.fillStyle = `${COLORS.background}c0`;
  context.fillRect(0, 1, context.measureText(label).width + 8, 14);
  context.fillStyle = COLORS.muted;
  context.fillText(label, 4, 9);
}

export interface StatePlot {
  label: string;
  unit: string;
  read(state: StateRecord): number | undefined;
}

/** A track that plots a number from each state, with the peers overlaid. */
export function statePlotTrack({ viewer, entity, peers }: Subject, { label, unit, read }: StatePlot): Track {
  const seriesOf = (peer: string, axis: Axis): Series => {
    const loaded = viewer.loader.coverage("state").range ?? { from: 0, to: -1 };
    const ticks = intersection({ from: axis.ticks.from - 1, to: axis.ticks.to + 1 }, loaded);
    const samples = viewer.cache.history(peer, entity, ticks).flatMap((state) => {
      const value = read(state);
      return value === undefined || !Number.isFinite(value) ? [] : [{ tick: state.tick, value }];
    });
    return { color: viewer.palette.peer(peer), samples };
  };
  const valueAt = (peer: string, tick: number): string[] => {
    const state = viewer.cache.stateAt(peer, entity, tick);
    const value = state && read(state);
    return value === undefined ? [] : [`${peer} ${formatNumber(value)}`];
  };
  return {
    id: `plot/${label}`,
    label,
    hint: `${label} in ${unit}, in each peer's colour`,
    height: 48,
    reads: "state",
    draw: (paint) =>
      drawPlot(
        paint,
        peers.map((peer) => seriesOf(peer, paint.axis)),
        unit,
      ),
    readout: (tick) =>
      viewer.loader.has("state", atTick(tick))
        ? {
            title: `${label} at tick ${tick}, ${unit}`,
            detail: peers.flatMap((peer) => valueAt(peer, tick)).join(" · "),
          }
        : undefined,
  };
}
