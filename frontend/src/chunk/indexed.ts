// Unpacks a chunk's columns and notes where each group begins in them, so that a group can be read without the others.
import { directoryBytes, type Group, type JsonObject, type Member, openBody, readDirectory } from "./body";
import { Column, type Integers, type Values } from "./columns";
import { recordBuilder } from "./decode";
import { check, type Header, unpack } from "./header";
import type { Presence } from "./presence";

/** A real chunk has a few hundred groups and columns. This keeps one with very many of both from filling the memory. */
const MAX_BOOKMARKS = 1_000_000;

/** Plain data, which a worker can hand over. */
export interface IndexedChunk {
  type: Header["type"];
  /** The directory, and then the cells that `values` are views of. */
  body: Uint8Array;
  values: Values[];
  /** For each group, in the order of their first rows, the tick and the layout of each row. */
  groups: { group: Group; ticks: Float64Array; layouts: Uint32Array }[];
  /** For each group, where each value column stands at its first row. Empty when there would be too many. */
  bookmarks: Int32Array;
}

export interface Index {
  indexed: IndexedChunk;
  members: Member[];
  layouts: JsonObject[];
  /** The values in all of its rows. */
  parts: number;
}

/** Unpacks every column, but builds no value. */
export function indexChunk(bytes: Uint8Array): Index {
  const { header, body } = unpack(bytes);
  const opened = openBody(body, header.rows);
  let end = 0;
  const placed = opened.members
    .map((member) => {
      end += member.rows.length;
      return { member, first: end - member.rows.length };
    })
    .sort((a, b) => (a.member.rows[0]?.index ?? 0) - (b.member.rows[0]?.index ?? 0));
  const groups = placed.map(({ member: { group, rows }, first }) => ({
    group,
    ticks: new Float64Array(rows.map(({ tick }) => tick)),
    layouts: new Uint32Array(opened.layouts.subarray(first, first + rows.length)),
  }));
  const columns = Array.from({ length: opened.columns }, (_, column) => column);
  const bookmarks = bookmarksOf(
    columns.map(opened.presence),
    placed.map(({ first }) => first),
  );
  const indexed = { type: header.type, ...gather(directoryBytes(body), columns.map(opened.values)), groups, bookmarks };
  return {
    indexed,
    members: placed.map(({ member }) => member),
    layouts: opened.directory.layouts,
    parts: opened.parts,
  };
}

function bookmarksOf(presences: Presence[], firstRows: number[]): Int32Array {
  if (firstRows.length * presences.length > MAX_BOOKMARKS) return new Int32Array();
  const bookmarks = new Int32Array(firstRows.length * presences.length);
  const starts = new Map([...new Set(presences)].map((each) => [each, firstRows.map((row) => each.cellsBefore(row))]));
  for (const [column, presence] of presences.entries()) {
    starts.get(presence)?.forEach((start, group) => {
      bookmarks[group * presences.length + column] = start;
    });
  }
  return bookmarks;
}

/** Copies all into one buffer, each column in the narrowest integers that hold it. */
function gather(directory: Uint8Array, columns: Values[]): Pick<IndexedChunk, "body" | "values"> {
  let size = directory.length;
  const place = (cells: Integers) => {
    const Narrow = narrowest(cells);
    const at = Math.ceil(size / Narrow.BYTES_PER_ELEMENT) * Narrow.BYTES_PER_ELEMENT;
    size = at + cells.length * Narrow.BYTES_PER_ELEMENT;
    return (buffer: ArrayBuffer) => {
      const copy = new Narrow(buffer, at, cells.length);
      copy.set(cells);
      return copy;
    };
  };
  const places = columns.map((column) => ({
    column,
    low: place(column.low),
    high: column.high && !isSignOf(column.high, column.low) ? place(column.high) : undefined,
  }));
  const body = new Uint8Array(size);
  body.set(directory);
  const values = places.map(({ column, low, high }) => ({
    ...column,
    low: low(body.buffer),
    high: high?.(body.buffer),
  }));
  return { body, values };
}

function narrowest(cells: Integers): typeof Int8Array | typeof Int16Array | typeof Int32Array {
  let used = 0;
  for (let at = 0; at < cells.length && used < 1 << 15; at++) {
    const cell = cells[at] ?? 0;
    used |= cell ^ (cell >> 31);
  }
  return used < 1 << 7 ? Int8Array : used < 1 << 15 ? Int16Array : Int32Array;
}

function isSignOf(high: Integers, low: Integers): boolean {
  for (let at = 0; at < high.length; at++) if (high[at] !== (low[at] ?? 0) >> 31) return false;
  return true;
}

/** Gives a group's records, or the first `limit` of them, in the order in which they were written. */
export function groupReader({ type, body, values, groups, bookmarks }: IndexedChunk) {
  const directory = readDirectory(body);
  const columns = values.map((each) => new Column(each, directory.texts));
  const build = recordBuilder(directory.layouts, (index) => {
    const column = columns[index];
    check(column !== undefined, "a layout names a column that is not there");
    return column;
  });
  return (group: number, limit = Infinity): JsonObject[] => {
    const { group: [peer = null, entity = null] = [], ticks = [], layouts = [] } = groups[group] ?? {};
    for (const [index, column] of columns.entries()) column.index = bookmarks[group * columns.length + index] ?? 0;
    return Array.from(layouts.slice(0, limit), (layout, row) =>
      build(layout, { type, tick: ticks[row] ?? 0, peer, entity }),
    );
  };
}
