import { atTick } from "../core/range";
import type { AnyRecord } from "../records/types";
import type { RecordCache } from "./cache";
import { addressOf } from "./stream";

/**
 * A record that did not come from the cache is a stand-in: it may say no more than its type, tick, peer, entity and
 * perhaps its `id`. This gives the record that it stands for, once that is held.
 */
export function recordFor(cache: RecordCache, standIn: AnyRecord): AnyRecord | undefined {
  const { type, tick, peer, entity, id, name } = standIn;
  if (addressOf(standIn) !== "") return standIn;
  const candidates: AnyRecord[] = cache.range(type, atTick(tick), { peer, entity });
  return candidates.find((record) => (id == null ? (name ?? record.name) === record.name : record.id === id));
}
