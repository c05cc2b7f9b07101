import type { RecordReference } from "../api/explanations";
import { atTick } from "../core/range";
import { type AnyRecord, NO_ENTITY } from "../records/types";
import type { RecordCache } from "./cache";
import { groupOf } from "./pack";
import { addressOf, sameRecord } from "./stream";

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
  const { type, tick, peer, entity = NO_ENTITY, id, index } = standIn;
  const holding: AnyRecord[] = cache.range(type, atTick(tick), { peer, entity });
  const candidates = holding.filter((record) => record.tick === tick);
  if (id !== undefined) return candidates.find((record) => String(record.id) === String(id));
  if (index !== undefined) return candidates[index];
  return candidates.find((record) => isSameOrCopy(record, standIn)) ?? candidates[0];
}

/** What the service sends as JSON has no address, so a copy is known by its `id` or else by what it says. */
export function isSameOrCopy(a: AnyRecord, b: AnyRecord | undefined): boolean {
  if (!b || !(isStandIn(a) || isStandIn(b))) return sameRecord(a, b);
  if (a.type !== b.type || a.peer !== b.peer) return false;
  if (a.id !== undefined || b.id !== undefined) return String(a.id) === String(b.id);
  return gistOf(a) === gistOf(b);
}

function gistOf(record: AnyRecord): string {
  const fields = Object.entries(record.fields ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([record.tick, record.entity, record.name, groupOf(record), fields]);
}
