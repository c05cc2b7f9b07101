import type { Bucket } from "../api/series";
import { intersection, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import { AXES, rowAt, type Table } from "../data/digest";
import { gapsOf } from "../timeline/gaps";
import type { PlotSource } from "../timeline/plots/source";

/** How far each of a client's moves ended from the server's result. */
export function positionErrors(viewer: Viewer, peer: string, entity: string): PlotSource {
  return {
    viewer,
    holds: false,
    factor: 1,
    read(range) {
      const digests = viewer.loader.moveDigests();
      const buckets = errorsIn(digests.table(peer, entity), range);
      const piece = { ...intersection(range, viewer.bounds), step: 1, peers: [{ peer, before: null, buckets }] };
      return { pieces: [piece], gaps: gapsOf(digests.feed, range, viewer.bounds) };
    },
  };
}

/** As recorded or else, as for a move that the server ran without, between the two sides' results. */
export function errorsIn({ ticks, channels }: Table, { from, to }: TickRange): Bucket[] {
  const sides = AXES.map((axis) => [channels[`client${axis}`], channels[`server${axis}`]]);
  const buckets: Bucket[] = [];
  for (let row = rowAt(ticks, from), end = rowAt(ticks, to + 1); row < end; row++) {
    const at = (channel: Float32Array | undefined): number => channel?.[row] ?? Number.NaN;
    const recorded = at(channels.error);
    const error = Number.isNaN(recorded)
      ? Math.hypot(...sides.map(([client, server]) => at(client) - at(server)))
      : recorded;
    if (Number.isFinite(error)) buckets.push({ tick: ticks[row] ?? 0, count: 1, min: error, max: error, last: error });
  }
  return buckets;
}
