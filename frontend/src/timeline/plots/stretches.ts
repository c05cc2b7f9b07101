import type { PeerSeries } from "../../api/series";
import { intersection, lengthOf, type TickRange } from "../../core/range";
import type { Piece } from "../../data/series";
import type { Axis } from "../axis";

/** Some ticks, and the values that a series has on them. */
export interface Stretch extends TickRange {
  min: number;
  max: number;
  last: number;
}

/** Each peer's values in tick order. Ticks on which it has none are in no stretch. */
export function stretchesOf(pieces: readonly Piece[], holds: boolean): Map<string, Stretch[]> {
  const byPeer = new Map<string, Stretch[]>();
  for (const piece of pieces) {
    for (const series of piece.peers) {
      const stretches = byPeer.get(series.peer) ?? [];
      byPeer.set(series.peer, stretches);
      addStretches(piece, series, holds, stretches);
    }
  }
  return byPeer;
}

function addStretches(piece: Piece, { before, buckets }: PeerSeries, holds: boolean, into: Stretch[]): void {
  let held = before;
  let from = piece.from;
  const holdUntil = (to: number): void => {
    if (holds && held !== null && from <= to) into.push({ from, to, min: held, max: held, last: held });
  };
  for (const { tick, min, max, last } of buckets) {
    if (tick > piece.to) break;
    const ticks = intersection(piece, { from: tick, to: tick + piece.step - 1 });
    holdUntil(tick - 1);
    if (lengthOf(ticks) > 0 && min !== null && max !== null) {
      into.push({ from: ticks.from, to: ticks.to, min, max, last: last ?? max });
    }
    held = last;
    from = Math.max(from, ticks.to + 1);
  }
  holdUntil(piece.to);
}

/** Joins the stretches that lie within one pixel. It keeps their least and greatest, so spikes survive zooming out. */
export function perPixel(stretches: readonly Stretch[], axis: Axis): Stretch[] {
  const pixelOf = (tick: number): number => Math.floor(axis.left(tick));
  const joined: Stretch[] = [];
  for (const next of stretches) {
    const open = joined.at(-1);
    const fits = open && pixelOf(open.from) === pixelOf(next.from) && lengthOf(next) * axis.pixelsPerTick <= 1;
    joined[joined.length - (fits ? 1 : 0)] = fits ? join(open, next) : next;
  }
  return joined;
}

export function join(a: Stretch, b: Stretch): Stretch {
  return { from: a.from, to: b.to, min: Math.min(a.min, b.min), max: Math.max(a.max, b.max), last: b.last };
}

/** The ticks on which a value is not the one before, or all that have a value if values do not hold. */
export function changesOf({ before, buckets }: PeerSeries, holds: boolean): number[] {
  return buckets
    .filter(({ count, last }, index) =>
      holds ? last !== (index === 0 ? before : buckets[index - 1]?.last) : count > 0,
    )
    .map(({ tick }) => tick);
}
