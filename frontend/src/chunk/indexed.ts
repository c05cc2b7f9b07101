// Notes where each group of a chunk begins in every column, so that a group can be read without the others.
import { BOOKMARK_SIZE, MAX_PARTS } from "./columns";
import {
  type Body,
  type Json,
  type JsonObject,
  type Member,
  membersOf,
  openBody,
  partsOf,
  recordBuilder,
} from "./decode";
import { check, type Header, unpack } from "./header";

/** A real chunk has a few hundred groups and columns. This keeps one with very many of both from filling the memory. */
const MAX_BOOKMARKS = 1_000_000;

/** Plain data, which a worker can hand over. */
export interface IndexedChunk {
  type: Header["type"];
  body: Uint8Array;
  /** For each group, the tick and the layout of each row. */
  groups: { ticks: Float64Array; layouts: Uint32Array }[];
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

/** Does the running sums of every column, but builds no value. */
export function indexChunk(bytes: Uint8Array): Index {
  const { header, body } = unpack(bytes);
  const opened = openBody(body);
  const { layouts } = opened.directory;
  const members = membersOf(opened, header.rows);
  const groups = members.map(({ rows }) => ({
    ticks: Float64Array.from(rows, ({ tick }) => Number(tick)),
    layouts: Uint32Array.from(rows, () => Number(opened.layouts.next())),
  }));
  const partsOfLayout = layouts.map(partsOf);
  let parts = 0;
  for (const group of groups) for (const layout of group.layouts) parts += partsOfLayout[layout] ?? Infinity;
  check(parts <= MAX_PARTS, "a row's layout is not there, or its rows hold more values than a chunk may");
  const indexed = { type: header.type, body, groups, bookmarks: bookmarksOf(opened, groups) };
  return { indexed, members, layouts, parts };
}

function bookmarksOf({ directory, values }: Body, groups: IndexedChunk["groups"]): Int32Array {
  if (groups.length * values.length > MAX_BOOKMARKS) return new Int32Array();
  const bookmarks = new Int32Array(groups.length * values.length * BOOKMARK_SIZE);
  const columnsOfLayout = directory.layouts.map(columnsOf);
  for (const [group, { layouts }] of groups.entries()) {
    const uses = new Uint32Array(values.length);
    for (const [layout, rows] of tally(layouts)) {
      for (const column of columnsOfLayout[layout] ?? []) {
        check(column in uses, "a layout names a column that is not there");
        uses[column] = (uses[column] ?? 0) + rows;
      }
    }
    for (const [index, column] of values.entries()) {
      column.saveTo(bookmarks, (group * values.length + index) * BOOKMARK_SIZE);
      column.skip(uses[index] ?? 0);
    }
  }
  return bookmarks;
}

function tally(items: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function columnsOf(layout: Json): number[] {
  if (typeof layout === "number") return [layout];
  return typeof layout === "object" && layout !== null ? Object.values(layout).flatMap(columnsOf) : [];
}

/** Gives a group's records, or the first `limit` of them, in the order in which they were written. */
export function groupReader({ type, body, groups, bookmarks }: IndexedChunk) {
  const { directory, values } = openBody(body);
  const build = recordBuilder(directory.layouts, values);
  return (group: number, limit = Infinity): JsonObject[] => {
    const [peer = null, entity = null] = directory.groups[group] ?? [];
    const { ticks = [], layouts = [] } = groups[group] ?? {};
    for (const [index, column] of values.entries()) {
      column.restoreFrom(bookmarks, (group * values.length + index) * BOOKMARK_SIZE);
    }
    return Array.from(layouts.slice(0, limit), (layout, row) =>
      build(layout, { type, tick: ticks[row] ?? 0, peer, entity }),
    );
  };
}
