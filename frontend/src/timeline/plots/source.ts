import type { PeerSeries, SeriesQuery } from "../../api/series";
import { perViewer } from "../../core/perViewer";
import type { TickRange } from "../../core/range";
import { watch } from "../../core/signal";
import type { Viewer } from "../../core/viewer";
import { alignedSeries } from "../../data/alignedReads";
import { type Pieces, type SeriesOrigin, SeriesStore } from "../../data/series";

/** Where some of a plot's lines come from. One plot may overlay sources of several sessions. */
export interface PlotSource {
  /** Its session. */
  viewer: Viewer;
  /** Whether a value lasts until the next, as a state's does. */
  holds: boolean;
  /** Turns a recorded value into the plot's unit. */
  factor: number;
  /** What is at hand, in buckets of about `step` ticks. */
  read(range: TickRange, step: number): Pieces;
  /** Each tick's value, whether it is at hand or not. */
  fetch?(range: TickRange): Promise<PeerSeries[]>;
}

export const seriesOf = perViewer((viewer) => newSeriesStore(viewer));

export function newSeriesStore(viewer: Viewer, maxRequests?: number): SeriesStore {
  const origin: SeriesOrigin = {
    bounds: () => viewer.alignment.bounds,
    tickRate: () => viewer.tickRate,
    isLive: () => viewer.isLive,
    isReachable: () => viewer.connection.state.get() === "open",
    fetch: (query, buckets) => alignedSeries(viewer.session.get(), viewer.cache.clocks, query, buckets),
  };
  const store = new SeriesStore(origin, undefined, maxRequests);
  watch([viewer.session, viewer.connection.state, viewer.alignment.peers], () => store.touch());
  viewer.rewrites.subscribe(() => store.outdate());
  return store;
}

/** A field of a session's records, as the service reduces it. */
export function fieldSource(viewer: Viewer, query: SeriesQuery, factor = 1): PlotSource {
  return {
    viewer,
    holds: query.type === "state",
    factor,
    read: (range, step) => seriesOf(viewer).read(query, range, step),
    fetch: (range) => alignedSeries(viewer.session.get(), viewer.cache.clocks, query, { ...range, step: 1 }),
  };
}
