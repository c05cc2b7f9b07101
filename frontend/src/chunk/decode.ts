// Reads the chunks that the store keeps and the WebSocket sends. See docs/chunk-format.md.
import { type Json, type JsonObject, openBody } from "./body";
import { Column } from "./columns";
import { check, type Header, unpack } from "./header";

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

/** What a layout's text stands for: the row's `type`, `tick`, `peer` or `entity`. */
type RowKeys = Record<string, Json>;
type Builder = (row: RowKeys) => Json;

type ColumnAt = (index: number) => Column;

/** A 32-bit float comes out as its shortest decimal, and any other number as the nearest double. */
export function decodeChunk(bytes: Uint8Array, only?: Keys): DecodedChunk {
  const { header, body } = unpack(bytes);
  const { directory, members, layouts, values } = openBody(body, header.rows);
  const wanted = only ? directory.layouts.map((layout) => pruned(layout, only)) : directory.layouts;
  const columns: Column[] = [];
  const build = recordBuilder(wanted, (index) => {
    columns[index] ??= new Column(values(index), directory.texts);
    return columns[index];
  });
  const rows = new Array<DecodedRow>(header.rows);
  let place = 0;
  for (const member of members) {
    const [peer, entity, completion] = member.group;
    for (const { index, tick } of member.rows) {
      rows[index] = { record: build(layouts[place++] ?? 0, { type: header.type, tick, peer, entity }), completion };
    }
  }
  return { ...header, rows };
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
export function recordBuilder(layouts: JsonObject[], columnAt: ColumnAt): (layout: number, row: RowKeys) => JsonObject {
  const builders: ((row: RowKeys) => JsonObject)[] = [];
  return (index, row) => {
    const layout = layouts[index];
    check(layout !== undefined, "a row's layout is not there");
    builders[index] ??= objectBuilder(layout, columnAt);
    return builders[index](row);
  };
}

function builderOf(layout: Json, columnAt: ColumnAt): Builder {
  if (layout === null) return () => null;
  if (typeof layout === "string") return (row) => row[layout] ?? null;
  if (Array.isArray(layout)) {
    const elements = layout.map((element) => builderOf(element, columnAt));
    return (row) => elements.map((element) => element(row));
  }
  if (typeof layout === "object") return objectBuilder(layout, columnAt);
  return columnAt(Number(layout)).next;
}

function objectBuilder(layout: JsonObject, columnAt: ColumnAt): (row: RowKeys) => JsonObject {
  const entries = Object.entries(layout).map(([key, part]) => ({ key, build: builderOf(part, columnAt) }));
  return (row) => {
    // A copy has every key already, so that a field named __proto__ is set like any other.
    const object = { ...layout };
    for (const { key, build } of entries) object[key] = build(row);
    return object;
  };
}
