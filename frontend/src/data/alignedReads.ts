// The service's reads of ticks, in shown ticks.
import { fetchRecords, type RecordFilter } from "../api/recordRange";
import { getSeries, type PeerSeries, type SeriesQuery } from "../api/series";
import type { Session } from "../api/sessions";
import { atTick, contains, type TickRange } from "../core/range";
import type { AnyRecord, RecordType } from "../records/types";
import type { Clocks } from "./clocks";

/** Peers with the same offset are asked for together. */
export async function alignedSeries(
  { id, peers: all }: Session,
  clocks: Clocks,
  query: SeriesQuery,
  { from, to, step }: TickRange & { step: number },
): Promise<PeerSeries[]> {
  if (clocks.isPlain) return getSeries(id, query, { from, to, step });
  const wanted = query.peers?.length ? query.peers : all;
  const offsets = new Set(wanted.map((peer) => clocks.offsetOf(peer)));
  const read = async (offset: number): Promise<PeerSeries[]> => {
    const peers = wanted.filter((peer) => clocks.offsetOf(peer) === offset);
    const found = await getSeries(id, { ...query, peers }, { from: from - offset, to: to - offset, step });
    return found.map((series) => ({
      ...series,
      buckets: series.buckets.map((bucket) => ({ ...bucket, tick: bucket.tick + offset })),
    }));
  };
  return (await Promise.all([...offsets].map(read))).flat();
}

/** The records that begin in the range. */
export async function alignedRecords(
  session: string,
  clocks: Clocks,
  filter: { type: RecordType; peer?: string; entity?: string },
  range: TickRange,
): Promise<AnyRecord[]> {
  const read = async (own: TickRange): Promise<AnyRecord[]> =>
    (await fetchRecords(session, { ...filter, ...own })).filter((record) => contains(own, atTick(record.tick)));
  const ranges = filter.peer === undefined ? clocks.ownRanges(range) : [clocks.own(filter.peer, range)];
  const records = (await Promise.all(ranges.map(read))).flat().map((record) => clocks.shown(record));
  return records.filter((record) => contains(range, atTick(record.tick)));
}

/** A peer's records that hold on any tick of the range. */
export async function overlappingRecords(
  session: string,
  clocks: Clocks,
  filter: RecordFilter & { peer: string },
  range: TickRange,
): Promise<AnyRecord[]> {
  const records = await fetchRecords(session, { ...filter, ...clocks.own(filter.peer, range) });
  return records.map((record) => clocks.shown(record));
}
