import type { TickRange } from "../core/range";
import { AXES, rowAt, type Table } from "../data/digest";
import type { Sample } from "../timeline/plot";

/** Gives a row's value, or NaN. */
export type Measure = (table: Table, row: number) => number;

/** Long enough to hold a whole number of packets at the usual send rates, and short enough to show a burst. */
const RATE_SECONDS = 0.2;

export function channel(name: string): Measure {
  return ({ channels }, row) => channels[name]?.[row] ?? Number.NaN;
}

/** As recorded or else, as for a move that the server ran without, between the two sides' results. */
export const positionError: Measure = (table, row) => {
  const recorded = channel("error")(table, row);
  if (!Number.isNaN(recorded)) return recorded;
  return Math.hypot(...AXES.map((axis) => channel(`client${axis}`)(table, row) - channel(`server${axis}`)(table, row)));
};

/** Of a channel that counts each tick's bytes. */
export function kilobytesPerSecond(name: string, tickRate: number): Measure {
  const span = Math.max(1, Math.round(RATE_SECONDS * tickRate));
  return ({ ticks, channels }, row) => {
    const bytes = channels[name];
    const before = (ticks[row] ?? 0) - span;
    let sum = 0;
    for (let at = row; (ticks[at] ?? before) > before; at--) sum += bytes?.[at] ?? Number.NaN;
    return (sum * tickRate) / span / 1000;
  };
}

export function samplesOf(table: Table, measure: Measure, { from, to }: TickRange): Sample[] {
  const samples: Sample[] = [];
  for (let row = rowAt(table.ticks, from), end = rowAt(table.ticks, to + 1); row < end; row++) {
    const value = measure(table, row);
    if (Number.isFinite(value)) samples.push({ tick: table.ticks[row] ?? 0, value });
  }
  return samples;
}
