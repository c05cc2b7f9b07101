import { groupReader, indexChunk } from "../chunk/indexed";
import { type AnyRecord, DEFAULT_PEER } from "../records/types";
import { describePart, keysOf, type PackedChunk, type PackedPart } from "./pack";

/** About how many bytes a value takes, once it is part of a record. */
const WEIGHT_PER_PART = 12;
/** Its tick and its layout. */
const WEIGHT_PER_ROW = 12;

/**
 * Leaves a chunk's states in their columns. A view reads a tenth of a large match's states, and building the others
 * would be most of the time of a seek. Gives nothing for the rare chunk whose rows must all be looked at.
 */
export function packStates(id: number, bytes: Uint8Array): PackedChunk | undefined {
  const { indexed, members, layouts, parts: size } = indexChunk(bytes);
  const hasCompletions = members.some(({ group: [, , completion] }) => completion);
  if (hasCompletions || indexed.bookmarks.length === 0 || layouts.some((layout) => "endTick" in layout))
    return undefined;
  const read = groupReader(indexed);
  const rows = members.reduce((sum, member) => sum + member.rows.length, 0);
  const rowWeight = (size * WEIGHT_PER_PART) / rows;
  const weight = indexed.body.byteLength + indexed.bookmarks.byteLength + rows * WEIGHT_PER_ROW;
  const parts = indexed.groups.map(({ ticks, layouts: used }, group): PackedPart => {
    const keys = keysOf([...new Set(used)].map((layout) => layouts[layout] ?? {}));
    const [from, to] = [
      ticks.reduce((a, b) => Math.min(a, b), Infinity),
      ticks.reduce((a, b) => Math.max(a, b), -Infinity),
    ];
    return {
      ...describePart(asRecords(read(group, 1))),
      keys,
      source: group,
      growth: Math.round(ticks.length * rowWeight),
      from,
      to,
    };
  });
  const from = parts.reduce((least, part) => Math.min(least, part.from), Infinity);
  const to = parts.reduce((most, part) => Math.max(most, part.to), -Infinity);
  return { id, type: "state", parts, completions: "[]", indexed, weight, from, to };
}

/** Gives the records of one of the chunk's parts, in tick order. */
export function readerOf({ indexed }: PackedChunk): (source: PackedPart["source"]) => AnyRecord[] {
  let read: ReturnType<typeof groupReader> | undefined;
  return (source) => {
    if (typeof source === "string") return JSON.parse(source);
    read ??= indexed && groupReader(indexed);
    return asRecords(read?.(source) ?? []).sort((a, b) => a.tick - b.tick);
  };
}

function asRecords(rows: object[]): AnyRecord[] {
  const records = rows as AnyRecord[];
  for (const record of records) record.peer ??= DEFAULT_PEER;
  return records;
}
