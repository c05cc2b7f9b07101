import type { IndexedChunk } from "../chunk/indexed";
import type { TickRange } from "../core/range";
import {
  type AnyRecord,
  DEFAULT_PEER,
  endOf,
  isFields,
  NO_ENTITY,
  type RecordType,
  type ShapeRecord,
} from "../records/types";

/**
 * Rows of one chunk and peer, with the ticks on which they begin. They stay packed until a panel reads them: text and
 * bytes cross from the worker at almost no cost, and most of a large match is proxies that nobody looks at.
 */
export interface Packed extends TickRange {
  peer: string;
  /** The last tick on which any of them holds or, for completions, the latest end that any of them sets. */
  latestEnd: number;
  /** A JSON list of the rows, or where they are in the chunk's `indexed`. */
  source: string | InColumns;
  /** What reading them adds to their chunk's weight. */
  growth: number;
}

/** Some groups of a chunk. `order` puts their rows, taken one group after another, in the order of tick and writing. */
export interface InColumns {
  groups: number[];
  order: number[] | undefined;
}

/** Rows that complete earlier records. */
export type PackedPatches = Packed;

/** One entity's records. */
export interface PackedPart extends Packed {
  entity: string;
  /** The `track` of each span or the `layer` of each shape or state, so that panels can be laid out unread. */
  groups: string[];
  isProxy: boolean;
  /** The `fields.kind` of a minor entity, such as a grenade. */
  kind: string | undefined;
  /** The keys of its states, and `fields.` before each of their fields. */
  keys: string[];
}

export interface PackedChunk extends TickRange {
  id: number;
  type: RecordType;
  parts: PackedPart[];
  completions: PackedPatches[];
  indexed?: IndexedChunk;
  /** About what it costs in bytes. */
  weight: number;
}

export interface Row {
  record: object;
  completion: boolean;
}

export function streamKey(peer: string, name: string | number): string {
  return `${peer}\u0000${name}`;
}

/** The track of spans that name none. */
export const NO_TRACK = "spans";

export const FLAT_SHAPES = ["line", "text", "decal"];

export function groupOf(record: AnyRecord): string | undefined {
  if (record.type === "span") return record.track ?? NO_TRACK;
  if (record.type === "state") return record.layer ?? undefined;
  return record.type === "shape" ? (record.layer ?? (isScenery(record) ? "level" : "shapes")) : undefined;
}

/** A solid that belongs to nobody, and that has no end and no `id` by which to be given one. */
function isScenery({ shape = "box", entity, id, cause, endTick }: ShapeRecord): boolean {
  return !FLAT_SHAPES.includes(shape) && [entity, id, cause, endTick].every((key) => key == null);
}

export function packChunk(id: number, type: RecordType, rows: readonly Row[]): PackedChunk {
  const streams = new Map<string, AnyRecord[]>();
  const completing = new Map<string, AnyRecord[]>();
  const records = rows.map((row) => {
    const record = row.record as AnyRecord;
    record.type = type;
    record.peer ??= DEFAULT_PEER;
    const [lists, key] = row.completion
      ? [completing, record.peer]
      : [streams, streamKey(record.peer, record.entity ?? NO_ENTITY)];
    if (!lists.get(key)?.push(record)) lists.set(key, [record]);
    return record;
  });
  const parts = [...streams.values()].map(packPart);
  const completions = [...completing].map(([peer, patches]) => packPatches(peer, patches));
  const weight = [...parts, ...completions].reduce((sum, { source }) => sum + source.length, 0);
  return { id, type, parts, completions, weight, ...ticksOf(records) };
}

function packPart(records: AnyRecord[]): PackedPart & { source: string } {
  records.sort((a, b) => a.tick - b.tick);
  const keys = records[0]?.type === "state" ? keysOf(records) : [];
  return { ...describePart(records), ...asText(records), keys, latestEnd: ticksOf(records).to };
}

function packPatches(peer: string, patches: readonly AnyRecord[]): PackedPatches & { source: string } {
  const latestEnd = ticksOf(patches.filter(({ endTick }) => endTick !== undefined)).to;
  return { ...asText(patches), peer, latestEnd };
}

function asText(rows: readonly AnyRecord[]) {
  const to = rows.reduce((most, { tick }) => Math.max(most, tick), -Infinity);
  return { source: JSON.stringify(rows), growth: 0, from: ticksOf(rows).from, to };
}

export function describePart(
  records: readonly AnyRecord[],
): Pick<PackedPart, "peer" | "entity" | "groups" | "isProxy" | "kind"> {
  const [first] = records;
  const kind = first?.type === "state" ? first.fields?.kind : undefined;
  return {
    peer: first?.peer ?? DEFAULT_PEER,
    entity: first?.entity ?? NO_ENTITY,
    groups: [...new Set(records.flatMap((record) => groupOf(record) ?? []))],
    isProxy: first?.fields?.role === "proxy",
    kind: typeof kind === "string" ? kind : undefined,
  };
}

/** Of states, or of their layouts. */
export function keysOf(states: readonly { fields?: unknown }[]): string[] {
  const fieldsOf = ({ fields }: { fields?: unknown }) => (isFields(fields) ? Object.keys(fields) : []);
  return [
    ...new Set(states.flatMap((state) => Object.keys(state))),
    ...[...new Set(states.flatMap(fieldsOf))].map((key) => `fields.${key}`),
  ];
}

/** From the first tick of any of them to the last on which any holds. */
export function ticksOf(records: readonly AnyRecord[]): TickRange {
  return {
    from: records.reduce((least, record) => Math.min(least, record.tick), Infinity),
    to: records.reduce((most, record) => Math.max(most, endOf(record)), -Infinity),
  };
}
