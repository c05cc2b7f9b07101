import type { Member } from "../chunk/body";
import { groupReader, indexChunk } from "../chunk/indexed";
import { type AnyRecord, DEFAULT_PEER, NO_ENTITY, type RecordType } from "../records/types";
import {
  describePart,
  keysOf,
  type Packed,
  type PackedChunk,
  type PackedPart,
  type PackedPatches,
  streamKey,
} from "./pack";

/** About how many bytes a value takes, once it is part of a record. */
const WEIGHT_PER_PART = 12;
/** Its tick and its layout. */
const WEIGHT_PER_ROW = 12;

/** The other types have so few rows to a group that they take less room as text. */
export const DENSE_TYPES: readonly RecordType[] = ["state", "check", "move"];

/**
 * Leaves a chunk's records in their columns. A view reads a tenth of a large match's, and building the others would be
 * most of the time of a seek. Gives nothing for a sparse type, or the rare chunk whose rows must all be looked at.
 */
export function packColumns(id: number, type: RecordType, bytes: Uint8Array): PackedChunk | undefined {
  if (!DENSE_TYPES.includes(type)) return undefined;
  const { indexed, members, layouts, parts: size } = indexChunk(bytes);
  if (indexed.bookmarks.length === 0 || layouts.some((layout) => "endTick" in layout)) return undefined;
  const read = groupReader(indexed);
  const rows = members.reduce((sum, member) => sum + member.rows.length, 0);
  const parts: PackedPart[] = [];
  const completions: PackedPatches[] = [];
  for (const groups of bundlesOf(members)) {
    const [first = 0] = groups;
    const own = groups.flatMap((group) => members[group]?.rows ?? []);
    const from = own.reduce((least, { tick }) => Math.min(least, Number(tick)), Infinity);
    const to = own.reduce((most, { tick }) => Math.max(most, Number(tick)), -Infinity);
    const growth = Math.round((own.length * size * WEIGHT_PER_PART) / rows);
    const packed = { source: { groups, order: orderOf(own) }, growth, from, to };
    const described = describePart(asRecords(read(first, 1)));
    const [, , areCompletions] = members[first]?.group ?? [];
    const used = new Set(type === "state" ? groups.flatMap((at) => [...new Set(indexed.groups[at]?.layouts)]) : []);
    const keys = keysOf([...used].map((layout) => layouts[layout] ?? {}));
    if (areCompletions) completions.push({ ...packed, peer: described.peer, latestEnd: -Infinity });
    else parts.push({ ...packed, ...described, keys, latestEnd: to });
  }
  const weight = indexed.body.byteLength + indexed.bookmarks.byteLength + rows * WEIGHT_PER_ROW;
  const from = [...parts, ...completions].reduce((least, part) => Math.min(least, part.from), Infinity);
  const to = [...parts, ...completions].reduce((most, part) => Math.max(most, part.to), -Infinity);
  return { id, type, parts, completions, indexed, weight, from, to };
}

/** The groups of each peer and entity, and those of each peer's completions. Checks have a group for each name. */
function bundlesOf(members: readonly Member[]): number[][] {
  const bundles = new Map<string, number[]>();
  for (const [index, { group }] of members.entries()) {
    const [peer, entity, areCompletions] = group;
    const key = areCompletions ? peer : streamKey(peer, entity ?? NO_ENTITY);
    if (!bundles.get(key)?.push(index)) bundles.set(key, [index]);
  }
  return [...bundles.values()];
}

/** Nothing when they are in order already. */
function orderOf(rows: Member["rows"]): number[] | undefined {
  const sorted = rows
    .map(({ tick, index }, place) => ({ tick: Number(tick), index, place }))
    .sort((a, b) => a.tick - b.tick || a.index - b.index)
    .map(({ place }) => place);
  return sorted.every((place, at) => place === at) ? undefined : sorted;
}

/** Gives the records of one of the chunk's parts, in tick order. */
export function readerOf({ indexed }: PackedChunk): (source: Packed["source"]) => AnyRecord[] {
  let read: ReturnType<typeof groupReader> | undefined;
  return (source) => {
    if (typeof source === "string") return JSON.parse(source);
    read ??= indexed && groupReader(indexed);
    const records = asRecords(source.groups.flatMap((group) => read?.(group) ?? []));
    return source.order?.flatMap((place) => records[place] ?? []) ?? records;
  };
}

function asRecords(rows: object[]): AnyRecord[] {
  const records = rows as AnyRecord[];
  for (const record of records) record.peer ??= DEFAULT_PEER;
  return records;
}
