import type { RecordReference } from "../api/explanations";
import { atTick } from "../core/range";
import { type AnyRecord, NO_ENTITY } from "../records/types";
import type { RecordCache } from "./cache";
import { addressOf } from "./stream";

/** Can be selected in place of a record that is not loaded. It knows little more than where to find that. */
export type StandIn = AnyRecord & {
  /** Without an `id`: the record's place among those of its type, tick, peer and entity. */
  index?: number;
};

export function standInFor(reference: Partial<RecordReference>): StandIn {
  return Object.fromEntries(Object.entries(reference).filter(([, value]) => value !== null)) as unknown as StandIn;
}

export function isStandIn(record: AnyRecord): boolean {
  return addressOf(record) === "";
}

/** The record that a stand-in stands for, once that is held. Any other record stands for itself. */
export function recordFor(cache: RecordCache, standIn: StandIn): AnyRecord | undefined {
  if (!isStandIn(standIn)) return standIn;
  const { type, tick, peer, entity = NO_ENTITY, id, index = 0 } = standIn;
  const holding: AnyRecord[] = cache.range(type, atTick(tick), { peer, entity });
  const candidates = holding.filter((record) => record.tick === tick);
  return id === undefined ? candidates[index] : candidates.find((record) => String(record.id) === String(id));
}
