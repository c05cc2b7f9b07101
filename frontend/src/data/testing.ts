import type { RecordType } from "../records/types";
import { RecordCache } from "./cache";
import { type PackedChunk, packChunk } from "./pack";

/** A chunk as the worker would hand it over. */
export function chunkOf(id: number, type: RecordType, records: object[], completions: object[] = []): PackedChunk {
  return packChunk(id, type, [
    ...records.map((record) => ({ record, completion: false })),
    ...completions.map((record) => ({ record, completion: true })),
  ]);
}

export function cacheOf(...chunks: PackedChunk[]): RecordCache {
  const cache = new RecordCache();
  for (const chunk of chunks) cache.add(chunk);
  return cache;
}
