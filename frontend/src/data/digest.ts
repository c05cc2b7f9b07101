// Reduces a chunk of moves to a few numbers a row, so that a track can show a session that the cache could not hold.
import type { Keys } from "../chunk/decode";
import { traitsOf } from "../records/moves";
import { type AnyRecord, asNumber, DEFAULT_PEER, type MoveRecord, NO_ENTITY, resultPosition } from "../records/types";
import { type Row, streamKey } from "./pack";

/** Columns of equal length. A value that a row does not have is NaN. */
export interface Table {
  ticks: Float64Array;
  channels: Readonly<Record<string, Float32Array>>;
}

export interface DigestPart extends Table {
  peer: string;
  entity: string;
}

export interface Digest {
  id: number;
  parts: DigestPart[];
  /** Its size in bytes, and one more for each row that had to be read. */
  weight: number;
}

type Reader = (record: AnyRecord) => number | undefined;

export const AXES = [0, 1, 2] as const;

const position = (side: "client" | "server") =>
  AXES.map((axis): [string, Reader] => [side + axis, (move) => resultPosition(move, side)?.[axis]]);

const CHANNELS: readonly [string, Reader][] = [
  ["traits", (move) => traitsOf(move as MoveRecord)],
  ["error", (move) => asNumber(move.fields?.error)],
  ...position("client"),
  ...position("server"),
];

const all = (keys: readonly string[]): Keys => Object.fromEntries(keys.map((key) => [key, true]));

/** All that the channels read. Decoding nothing else is what makes a digest quick. */
export const DIGEST_KEYS: Keys = {
  ...all(["tick", "peer", "entity", "outcome", "arrivedTick"]),
  fields: {
    ...all(["error", "packetLost", "resentTick", "combined"]),
    client: { position: true },
    server: { position: true },
  },
};

export function digestChunk(id: number, rows: readonly Row[]): Digest {
  const streams = new Map<string, AnyRecord[]>();
  for (const row of rows) {
    const record = row.record as AnyRecord;
    const key = streamKey(record.peer ?? DEFAULT_PEER, record.entity ?? NO_ENTITY);
    if (!streams.get(key)?.push(record)) streams.set(key, [record]);
  }
  const parts = [...streams.values()].map(digestPart);
  const columns = parts.flatMap((part) => [part.ticks, ...Object.values(part.channels)]);
  return { id, parts, weight: columns.reduce((sum, column) => sum + column.byteLength, rows.length) };
}

function digestPart(records: readonly AnyRecord[]): DigestPart {
  const column = (read: Reader) => new Float32Array(records.map((record) => read(record) ?? Number.NaN));
  return {
    peer: records[0]?.peer ?? DEFAULT_PEER,
    entity: records[0]?.entity ?? NO_ENTITY,
    ticks: new Float64Array(records.map((record) => record.tick)),
    channels: Object.fromEntries(CHANNELS.map(([name, read]) => [name, column(read)])),
  };
}

/** One row a tick, in tick order. Later parts overwrite, as completions do, but a move's traits add up. */
export function mergeTables(parts: readonly Table[]): Table {
  const ticks = Float64Array.from(new Set(parts.flatMap((part) => [...part.ticks]))).sort();
  const channels: Record<string, Float32Array> = {};
  for (const part of parts) {
    const rows = part.ticks.map((tick) => rowAt(ticks, tick));
    for (const [name, values] of Object.entries(part.channels)) {
      channels[name] ??= new Float32Array(ticks.length).fill(Number.NaN);
      overlay(channels[name], rows, values, name === "traits");
    }
  }
  return { ticks, channels };
}

function overlay(merged: Float32Array, rows: Float64Array, values: Float32Array, isBits: boolean): void {
  rows.forEach((row, index) => {
    const value = values[index] ?? Number.NaN;
    if (!Number.isNaN(value)) merged[row] = isBits ? (merged[row] ?? 0) | value : value;
  });
}

/** The first row whose tick is not before `tick`, or the number of rows. */
export function rowAt(ticks: Float64Array, tick: number): number {
  let [low, high] = [0, ticks.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ticks[middle] ?? tick) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
