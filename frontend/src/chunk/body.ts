// Opens a chunk's body: its directory, what places its rows, and each value column when it is asked for.
import { int64, isWide, type Scalar, type Values } from "./columns";
import { check, viewOf } from "./header";
import { Presence, presencesOf } from "./presence";
import { type Cells, type Packed, type Twin, unpackColumn } from "./unpack";

export type Json = Scalar | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export type Group = [peer: string, entity: string | null, completion: boolean];

export interface Directory {
  groups: Group[];
  layouts: JsonObject[];
  texts: string[];
  columns: Record<"kind" | "decimals" | "guess" | "twin" | "tokens" | "bits", number[]>;
}

/** The rows of one group, in the order in which they were written. */
export interface Member {
  group: Group;
  rows: { index: number; tick: number }[];
}

export interface Body {
  directory: Directory;
  /** In the order in which the columns hold them. */
  members: Member[];
  /** For each row, in that order too. */
  layouts: Int32Array;
  /** The values in all of its rows. */
  parts: number;
  columns: number;
  presence: (column: number) => Presence;
  values: (column: number) => Values;
}

const MAX_PARTS = 2_000_000;
const RowColumn = { groups: 0, ticks: 1, layouts: 2, likes: 4 } as const;
const ROW_COLUMNS = 5;
const NO_TWIN = -1;

/** The start of a body, up to where its columns begin. */
export function directoryBytes(body: Uint8Array): Uint8Array {
  return body.subarray(0, 4 + viewOf(body).getUint32(0, true));
}

export function readDirectory(body: Uint8Array): Directory {
  return JSON.parse(new TextDecoder().decode(directoryBytes(body).subarray(4)));
}

export function openBody(body: Uint8Array, rows: number): Body {
  const directory = readDirectory(body);
  const packings = locateColumns(body.subarray(directoryBytes(body).length), directory);
  const packingOf = (index: number) => {
    const packing = packings[index];
    check(packing !== undefined, "a column is not there");
    return packing;
  };
  const eachRow = Presence.ofRows(rows);
  const rowColumn = (index: number) => unpackColumn(packingOf(index), eachRow);
  const members = membersOf(directory, rowColumn(RowColumn.groups), rowColumn(RowColumn.ticks));
  const layouts = rowColumn(RowColumn.layouts).low.subarray(0, rows);
  const partsOfLayout = directory.layouts.map(partsOf);
  const parts = layouts.reduce((sum, layout) => sum + (partsOfLayout[layout] ?? Infinity), 0);
  check(parts <= MAX_PARTS, "a row's layout is not there, or its rows hold more values than a chunk may");
  const likeRows = rowColumn(RowColumn.likes).low.map((distance, row) => row - distance);
  const columns = packings.length - ROW_COLUMNS;
  const presence = presencesOf(columns, directory.layouts.map(columnsOf), layouts, likeRows);

  const unpacked: Cells[] = [];
  const cellsOf = (column: number): Cells => {
    unpacked[column] ??= unpackColumn(packingOf(ROW_COLUMNS + column), presence(column), twinOf(column));
    return unpacked[column];
  };
  const twinOf = (column: number): Twin | undefined => {
    const { twin } = packingOf(ROW_COLUMNS + column);
    if (twin === NO_TWIN) return undefined;
    check(packingOf(ROW_COLUMNS + twin).twin === NO_TWIN, "a column's twin has one");
    return { cells: cellsOf(twin), at: presence(column).counterpartsIn(presence(twin)) };
  };
  const values = (column: number) => {
    const { kind, decimals } = packingOf(ROW_COLUMNS + column);
    return { kind, decimals, ...cellsOf(column) };
  };
  return { directory, members, layouts, parts, columns, presence, values };
}

type Packing = Packed & { kind: number; decimals: number; twin: number };

function locateColumns(bytes: Uint8Array, { columns }: Directory): Packing[] {
  let at = 0;
  const take = (length: number) => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  const [tokens, bits] = [columns.tokens.map(take), columns.bits.map(take)];
  check(at === bytes.length, "its columns do not fill its body");
  return columns.kind.map((kind, index) => ({
    kind,
    wide: isWide(kind),
    decimals: columns.decimals[index] ?? -1,
    guess: columns.guess[index] ?? -1,
    twin: columns.twin[index] ?? NO_TWIN,
    tokens: tokens[index] ?? new Uint8Array(),
    bits: bits[index] ?? new Uint8Array(),
  }));
}

function membersOf(directory: Directory, groups: Cells, ticks: Cells): Member[] {
  const members = directory.groups.map((group): Member => ({ group, rows: [] }));
  for (let index = 0; index < groups.low.length - 1; index++) {
    const member = members[groups.low[index] ?? -1];
    check(member !== undefined, "a row's group is not there");
    member.rows.push({ index, tick: int64(ticks.low[index] ?? 0, ticks.high?.[index] ?? 0) });
  }
  return members;
}

function partsOf(layout: Json): number {
  if (typeof layout !== "object" || layout === null) return 1;
  return Object.values(layout).reduce((sum: number, part) => sum + partsOf(part), 1);
}

function columnsOf(layout: Json): number[] {
  const columns: number[] = [];
  const add = (part: Json) => {
    if (typeof part === "number") columns.push(part);
    else if (typeof part === "object" && part !== null) Object.values(part).forEach(add);
  };
  add(layout);
  return columns;
}
