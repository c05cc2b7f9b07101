import { atTick, contains, intersection, lengthOf, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import { alignedRecords } from "../data/alignedReads";
import type { StandIn } from "../data/standIn";
import { sameRecord } from "../data/stream";
import { type AnyRecord, NO_ENTITY, type RecordType } from "../records/types";
import type { RecordSet, Stop } from "./track";

type Direction = 1 | -1;
/** What stepping needs of a session. */
export type Records = Pick<Viewer, "cache" | "bounds" | "session"> & { loader: Pick<Viewer["loader"], "has"> };

const FIRST_WINDOW = 64;
const GROWTH = 4;
const MAX_WINDOWS = 100;

/** Ever longer ranges that lead away from the tick, so that a near record is found quickly and a far one in few steps. */
export function* windowsFrom(
  tick: number,
  direction: Direction,
  bounds: TickRange,
  longest = Infinity,
): Generator<TickRange> {
  let reached = tick;
  for (let count = 0; count < MAX_WINDOWS; count++) {
    const far = reached + direction * Math.min(FIRST_WINDOW * GROWTH ** count, longest);
    const window = intersection(
      bounds,
      direction > 0 ? { from: reached + 1, to: far } : { from: far, to: reached - 1 },
    );
    if (lengthOf(window) === 0) return;
    yield window;
    reached = far;
  }
}

/** Of several on one tick, the first going forward and the last going back. */
export function nearest<T extends { tick: number }>(found: readonly T[], direction: Direction): T | undefined {
  return found.toSorted((a, b) => a.tick - b.tick).at(direction > 0 ? 0 : -1);
}

/** The next of the set after the selected record or else the tick. It asks the service about ticks that are not held. */
export async function nextRecord(
  source: Records,
  set: RecordSet,
  { tick, selected }: { tick: number; selected: AnyRecord | undefined },
  direction: Direction,
): Promise<Stop | undefined> {
  const here = selected?.tick === tick ? await recordsIn(source, set, atTick(tick)) : [];
  const place = here.findIndex((record) => sameRecord(record, selected));
  const neighbour = place < 0 ? undefined : here[place + direction];
  if (neighbour) return { tick, record: neighbour };
  for (const window of windowsFrom(tick, direction, source.bounds)) {
    const record = nearest(await recordsIn(source, set, window), direction);
    if (record) return { tick: record.tick, record };
  }
  return undefined;
}

async function recordsIn(source: Records, set: RecordSet, range: TickRange): Promise<AnyRecord[]> {
  const { types, peer, entity, accepts = () => true } = set;
  const read = (type: RecordType): AnyRecord[] | Promise<AnyRecord[]> =>
    source.loader.has(type, range)
      ? source.cache.range(type, range, { peer, entity })
      : standInsFor(source, set, type, range);
  const found = await Promise.all(types.map(read));
  return found.flat().filter((record) => contains(range, atTick(record.tick)) && accepts(record));
}

async function standInsFor(
  { session, cache }: Records,
  { peer, entity }: RecordSet,
  type: RecordType,
  range: TickRange,
): Promise<StandIn[]> {
  const records = await alignedRecords(
    session.get().id,
    cache.clocks,
    { type, peer, entity: entity || undefined },
    range,
  );
  const seen = new Map<string, number>();
  return records
    .filter((record) => (record.entity ?? NO_ENTITY) === entity)
    .map((record) => {
      const key = `${record.tick} ${record.peer}`;
      const index = seen.get(key) ?? 0;
      seen.set(key, index + 1);
      return record.id === undefined ? { ...record, index } : record;
    });
}
