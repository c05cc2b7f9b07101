import type { AnyRecord } from "../records/types";
import { streamKey } from "./pack";

/** Later keys overwrite, `fields` merge, and the first `tick` stays. */
export function complete(record: AnyRecord, patch: AnyRecord): AnyRecord {
  const fields = record.fields && patch.fields ? { fields: { ...record.fields, ...patch.fields } } : {};
  return { ...record, ...patch, ...fields, tick: record.tick } as AnyRecord;
}

interface Patch {
  chunkId: number;
  row: AnyRecord;
}

/** The rows that complete records. Chunks arrive in any order, so a row may wait here for its record. */
export class Completions {
  private readonly patches = new Map<string, Patch[]>();

  add(chunkId: number, rows: readonly AnyRecord[]): void {
    for (const row of rows) {
      const patches = [...(this.patches.get(keyOf(row)) ?? []), { chunkId, row }];
      this.patches.set(
        keyOf(row),
        patches.sort((a, b) => a.chunkId - b.chunkId),
      );
    }
  }

  remove(chunkId: number, rows: readonly AnyRecord[]): void {
    for (const row of rows) {
      const left = this.patches.get(keyOf(row))?.filter((patch) => patch.chunkId !== chunkId) ?? [];
      if (left.length > 0) this.patches.set(keyOf(row), left);
      else this.patches.delete(keyOf(row));
    }
  }

  apply(record: AnyRecord): AnyRecord {
    if (record.id === undefined) return record;
    return (this.patches.get(keyOf(record)) ?? []).reduce((merged, patch) => complete(merged, patch.row), record);
  }
}

function keyOf(record: AnyRecord): string {
  return streamKey(record.peer, record.id ?? "");
}
