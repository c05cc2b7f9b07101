import { overlaps, type TickRange } from "../core/range";
import type { AnyRecord } from "../records/types";
import type { PackedPatches } from "./pack";

/** Later keys overwrite, `fields` merge, and the first `tick` stays. */
export function complete(record: AnyRecord, patch: AnyRecord): AnyRecord {
  const fields = record.fields && patch.fields ? { fields: { ...record.fields, ...patch.fields } } : {};
  return { ...record, ...patch, ...fields, tick: record.tick } as AnyRecord;
}

/** Some of a chunk's completions. They are read when a record of their peer and ticks is. */
class Patches implements TickRange {
  readonly from: number;
  readonly to: number;
  readonly latestEnd: number;
  private source: (() => AnyRecord[]) | Map<string, AnyRecord[]>;

  constructor(
    readonly chunkId: number,
    packed: PackedPatches,
    read: () => AnyRecord[],
  ) {
    this.from = packed.from;
    this.to = packed.to;
    this.latestEnd = packed.latestEnd;
    this.source = read;
  }

  apply(record: AnyRecord): AnyRecord {
    if (record.id === undefined || record.tick < this.from || record.tick > this.to) return record;
    if (typeof this.source === "function") this.source = groupById(this.source());
    return this.source.get(String(record.id))?.reduce(complete, record) ?? record;
  }
}

function groupById(rows: readonly AnyRecord[]): Map<string, AnyRecord[]> {
  const groups = new Map<string, AnyRecord[]>();
  for (const row of rows) if (!groups.get(String(row.id))?.push(row)) groups.set(String(row.id), [row]);
  return groups;
}

/**
 * The rows that complete records; each has its record's peer, id and tick. Chunks arrive in any order, so a row may
 * wait here for its record.
 */
export class Completions {
  /** In the order of storing. */
  private readonly byPeer = new Map<string, Patches[]>();

  add(chunkId: number, packed: PackedPatches, read: () => AnyRecord[]): void {
    const held = this.byPeer.get(packed.peer) ?? [];
    const before = held.findLastIndex((patches) => patches.chunkId <= chunkId);
    held.splice(before + 1, 0, new Patches(chunkId, packed, read));
    this.byPeer.set(packed.peer, held);
  }

  remove(chunkId: number, peer: string): void {
    this.byPeer.set(peer, this.byPeer.get(peer)?.filter((patches) => patches.chunkId !== chunkId) ?? []);
  }

  /** @param starts the ticks on which the peer's records begin */
  apply(records: readonly AnyRecord[], peer: string, starts: TickRange): readonly AnyRecord[] {
    return this.over(peer, starts).reduce((merged, patches) => merged.map((record) => patches.apply(record)), records);
  }

  /** How late a completion may have moved the end of a record that begins in the range. */
  latestEnd(peer: string, starts: TickRange): number {
    return this.over(peer, starts).reduce((latest, patches) => Math.max(latest, patches.latestEnd), -Infinity);
  }

  private over(peer: string, starts: TickRange): Patches[] {
    return this.byPeer.get(peer)?.filter((patches) => overlaps(patches, starts)) ?? [];
  }
}
