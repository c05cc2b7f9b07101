// Reads that are right for the whole session, though the cache holds only a part of a heavy one.
import { quoted } from "../api/series";
import type { Answer } from "../core/fetched";
import { intersection, lengthOf, overlaps, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import { type AnyRecord, endOf, NO_ENTITY, type RecordOf } from "../records/types";
import { overlappingRecords } from "./alignedReads";
import { ask } from "./questions";

type Sparse = "span" | "event" | "decision";

interface Wanted<T extends Sparse> {
  type: T;
  peer: string;
  /** Without it, the records that have none. */
  entity: string | undefined;
  name?: string;
}

/** Whether the cache has all spans, events and decisions of the range, but for a live session's very newest. */
export function holdsSparse({ loader, alignment, isLive }: Viewer, range: TickRange): boolean {
  const { loaded } = loader.coverage("event");
  const stored = intersection(range, alignment.bounds);
  const isKeptUp = isLive && !loader.isHeavy && loaded !== undefined;
  const needed = isKeptUp ? { from: stored.from, to: Math.min(stored.to, loaded.to) } : stored;
  return lengthOf(needed) === 0 || loader.has("event", needed);
}

/** All that hold on any tick of the range, in tick order, or no value yet. Those from the service are stand-ins. */
export function wholeRange<T extends Sparse>(
  viewer: Viewer,
  wanted: Wanted<T>,
  range: TickRange,
): Answer<RecordOf<T>[]> {
  const { cache, loader } = viewer;
  const { type, peer, entity = NO_ENTITY, name } = wanted;
  const isNamed = (record: AnyRecord): boolean => name === undefined || record.name === name;
  const held = (ticks: TickRange): RecordOf<T>[] => cache.range(type, ticks, { peer, entity }).filter(isNamed);
  if (holdsSparse(viewer, range)) return { value: held(range) };
  const { loaded } = loader.coverage(type);
  // The loader is on its way to the rest of a session that is not heavy.
  if (!loader.isHeavy || !loaded) return {};
  const { value, error } = askForRange(viewer, wanted, range, loaded);
  if (!value) return { error };
  const elsewhere = value.records.filter((record) => !holdsIn(record, loaded)) as RecordOf<T>[];
  const here = held(loaded).filter((record) => holdsIn(record, range));
  return { value: [...elsewhere, ...here].sort((a: AnyRecord, b: AnyRecord) => a.tick - b.tick) };
}

function askForRange(viewer: Viewer, wanted: Wanted<Sparse>, range: TickRange, loaded: TickRange) {
  const { cache, session, alignment, isLive } = viewer;
  const { type, peer, entity = NO_ENTITY, name } = wanted;
  const stored = intersection(range, alignment.bounds);
  const where = name === undefined ? undefined : `name=${quoted(name)}`;
  const load = async () => {
    const filter = { type, peer, entity: entity || undefined, where };
    const found = await overlappingRecords(session.get().id, cache.clocks, filter, stored);
    return { records: found.filter((record) => (record.entity ?? NO_ENTITY) === entity), to: stored.to };
  };
  // A live session is asked again only when the cache no longer carries on where the answer ends.
  const neededTo = isLive ? Math.min(stored.to, loaded.from - 1) : stored.to;
  const question = ["range", wanted, range, cache.clocks.offsetOf(peer), isLive];
  return ask(viewer, question, load, ({ to }) => to < neededTo);
}

function holdsIn(record: AnyRecord, range: TickRange): boolean {
  return overlaps({ from: record.tick, to: endOf(record) }, range);
}
