// What the overview shows of a session that the page does not hold whole. The service counts it.
import type { SeriesQuery } from "../api/series";
import { Fetched } from "../core/fetched";
import { perViewer } from "../core/perViewer";
import { lengthOf } from "../core/range";
import { watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { alignedRecords } from "../data/alignedReads";
import { groupOf } from "../data/pack";
import { type Gap, stepFor } from "../data/series";
import type { SpanRecord } from "../records/types";
import { newSeriesStore } from "./plots/source";
import { mainTrackOf } from "./tracks/summary";

/** About how many columns the overview has. */
const COLUMNS = 400;
/** A live session's spans are fetched again when it has grown by this factor. */
const GROWTH = 1.05;

/** How many records there are in each bucket that has any, by its first tick. */
export interface Counts {
  buckets: Map<number, number>;
  gaps: Gap[];
}

/** Each request reads much of the session, so they go one at a time and hold up no plot. */
export const countsOf = perViewer((viewer) => newSeriesStore(viewer, 1));

export function countCorrections(viewer: Viewer, entity?: string): Counts {
  return count(viewer, { type: "event", entity, where: ["name=correction"] });
}

export function countRefusals(viewer: Viewer): Counts {
  const all = count(viewer, { type: "decision", where: ["outcome=refused"] });
  // No condition matches a record that lacks the field, so those that have it are taken away.
  const replayed = count(viewer, { type: "decision", where: ["outcome=refused", "fields.replayed=true"] });
  const rest = [...all.buckets].map(([tick, total]) => [tick, total - (replayed.buckets.get(tick) ?? 0)] as const);
  return { buckets: new Map(rest.filter(([, left]) => left > 0)), gaps: all.gaps };
}

function count(viewer: Viewer, query: Omit<SeriesQuery, "path">): Counts {
  const { bounds } = viewer;
  const { pieces, gaps } = countsOf(viewer).read(
    { ...query, path: "tick" },
    bounds,
    stepFor(lengthOf(bounds) / COLUMNS),
  );
  const buckets = new Map<number, number>();
  for (const { tick, count } of pieces.flatMap(({ peers }) => peers.flatMap((series) => series.buckets))) {
    buckets.set(tick, (buckets.get(tick) ?? 0) + count);
  }
  return { buckets, gaps };
}

/** The chosen entity's main spans over all of a heavy session, without their fields. */
export const wholeStripOf = perViewer((viewer) => {
  const trackNow = () => mainTrackOf(viewer, viewer.entity.get());
  const strip = new Fetched(viewer, async (session): Promise<SpanRecord[]> => {
    const main = trackNow();
    if (!main) return [];
    const { peer, entity, track } = main;
    const spans = await alignedRecords(session, viewer.cache.clocks, { type: "span", peer, entity }, viewer.bounds);
    return spans
      .filter((span) => groupOf(span) === track)
      .map(({ tick, endTick, name }) => ({ type: "span", peer, entity, tick, endTick, name }));
  });
  let asked = "";
  watch([viewer.trackRevision, viewer.entity, viewer.peer], () => {
    if (!viewer.loader.isHeavy) return;
    const size = Math.floor(Math.log(lengthOf(viewer.bounds)) / Math.log(GROWTH));
    const main = trackNow();
    const wanted = JSON.stringify([main, size, viewer.isLive, main && viewer.cache.clocks.offsetOf(main.peer)]);
    if (wanted === asked) return;
    asked = wanted;
    void strip.refresh();
  });
  return strip.answer;
});
