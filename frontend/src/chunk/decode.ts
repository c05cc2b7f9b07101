// Reads the chunks that the store keeps and the WebSocket sends. See docs/chunk-format.md.
import { type Column, MAX_PARTS, readColumns, type Scalar } from "./columns";
import { check, type Header, unpack, viewOf } from "./header";

export type Json = Scalar | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export interface DecodedRow {
  /** A completion has the `id`, `peer` and `tick` of the record that it completes. */
  record: JsonObject;
  completion: boolean;
}

export interface DecodedChunk extends Omit<Header, "rows"> {
  /** In the order in which they were written. */
  rows: DecodedRow[];
}

/** Which keys of an object to decode: all that is under one, or only some of that. */
export type Keys = { readonly [key: string]: true | Keys };

export type Group = [peer: string, entity: string | null, completion: boolean];

export interface Directory {
  groups: Group[];
  layouts: JsonObject[];
  texts: string[];
}

/** What a layout's text stands for: the row's `type`, `tick`, `peer` or `entity`. */
type RowKeys = Record<string, Json>;
type Builder = (row: RowKeys) => Json;

/** The rows of one group, in the order in which they were written. */
export interface Member {
  group: Group;
  rows: { index: number; tick: Scalar }[];
}

/** A chunk's body, ready to be read from its start. */
export interface Body {
  directory: Directory;
  groups: Column;
  ticks: Column;
  layouts: Column;
  values: Column[];
}

/** A 32-bit float comes out as its shortest decimal, and any other number as the nearest double. */
export function decodeChunk(bytes: Uint8Array, only?: Keys): DecodedChunk {
  const { header, body } = unpack(bytes);
  const opened = openBody(body);
  const { directory, layouts, values } = opened;
  const wanted = only ? directory.layouts.map((layout) => pruned(layout, only)) : directory.layouts;
  const build = recordBuilder(wanted, values);
  const rows = new Array<DecodedRow>(header.rows);
  let parts = 0;
  const partsOfLayout = wanted.map(partsOf);
  for (const member of membersOf(opened, header.rows)) {
    const [peer, entity, completion] = member.group;
    for (const { index, tick } of member.rows) {
      const layout = Number(layouts.next());
      parts += partsOfLayout[layout] ?? 0;
      check(parts <= MAX_PARTS, "its rows hold more values than a chunk may");
      rows[index] = { record: build(layout, { type: header.type, tick, peer, entity }), completion };
    }
  }
  return { ...header, rows };
}

export function openBody(body: Uint8Array): Body {
  const directoryEnd = 4 + viewOf(body).getUint32(0, true);
  const directory: Directory = JSON.parse(new TextDecoder().decode(body.subarray(4, directoryEnd)));
  const [groups, ticks, layouts, delays, ...values] = readColumns(body.subarray(directoryEnd), directory.texts);
  check(groups !== undefined && ticks !== undefined && layouts !== undefined && delays !== undefined, "it has no rows");
  return { directory, groups, ticks, layouts, values };
}

export function membersOf({ directory, groups, ticks }: Body, rows: number): Member[] {
  const members = directory.groups.map((group): Member => ({ group, rows: [] }));
  for (let index = 0; index < rows; index++) {
    const member = members[Number(groups.next())];
    check(member !== undefined, "a row's group is not there");
    member.rows.push({ index, tick: ticks.next() });
  }
  return members;
}

/** A column holds one path, so the columns of the other keys need never be read. */
function pruned(layout: JsonObject, only: Keys): JsonObject {
  const entries = Object.entries(only).flatMap(([key, under]): [string, Json][] => {
    const part = layout[key];
    if (part === undefined) return [];
    if (under === true) return [[key, part]];
    return typeof part === "object" && part !== null && !Array.isArray(part) ? [[key, pruned(part, under)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Each call builds the next row, in the order in which the columns hold them. */
export function recordBuilder(layouts: JsonObject[], values: Column[]): (layout: number, row: RowKeys) => JsonObject {
  const builders: ((row: RowKeys) => JsonObject)[] = [];
  return (index, row) => {
    const layout = layouts[index];
    check(layout !== undefined, "a row's layout is not there");
    builders[index] ??= objectBuilder(layout, values);
    return builders[index](row);
  };
}

export function partsOf(layout: Json): number {
  if (typeof layout !== "object" || layout === null) return 1;
  return Object.values(layout).reduce((sum: number, part) => sum + partsOf(part), 1);
}

function builderOf(layout: Json, values: Column[]): Builder {
  if (layout === null) return () => null;
  if (typeof layout === "string") return (row) => row[layout] ?? null;
  if (Array.isArray(layout)) {
    const elements = layout.map((element) => builderOf(element, values));
    return (row) => elements.map((element) => element(row));
  }
  if (typeof layout === "object") return objectBuilder(layout, values);
  const column = values[Number(layout)];
  check(column !== undefined, "a layout names a column that is not there");
  return column.next;
}

function objectBuilder(layout: JsonObject, values: Column[]): (row: RowKeys) => JsonObject {
  const entries = Object.entries(layout).map(([key, part]) => ({ key, build: builderOf(part, values) }));
  return (row) => {
    // A copy has every key already, so that a field named __proto__ is set like any other.
    const object = { ...layout };
    for (const { key, build } of entries) object[key] = build(row);
    return object;
  };
}
