// Follows one column's tokens. See docs/chunk-format.md.
import { check } from "./header";
import type { Presence } from "./presence";

export const HALF = 2 ** 32;

/** 64-bit cells as their halves, with a zero after the last. BigInt would be many times slower. */
export interface Cells {
  low: Int32Array;
  /** Left out where only the low halves have a meaning. */
  high: Int32Array | undefined;
}

export interface Packed {
  tokens: Uint8Array;
  bits: Uint8Array;
  guess: number;
  wide: boolean;
}

/** A column that another is predicted from, and each of that one's counterparts in it. */
export interface Twin {
  cells: Cells;
  at: Int32Array;
}

const FIRST_RUN = 128;
const RUN_SIZES = 32;
const Source = { previous: 0, like: 1, twin: 2, earlier: 3 } as const;
const Guess = { zero: 0, previous: 1, steadyChange: 2, steadyBend: 3, changeOfLike: 4, changeOfTwin: 5 } as const;

export function unpackColumn(packed: Packed, presence: Presence, twin?: Twin): Cells {
  check(packed.guess >= Guess.zero && packed.guess <= Guess.changeOfTwin, "a column's packing is unknown");
  const unpacker = new Unpacker(packed, presence, twin);
  unpacker.run();
  return unpacker.cells;
}

class Unpacker {
  readonly cells: Cells;
  private token = 0;
  private bit = 0;
  // The sum that makes the next cell. The low half may run over, and is carried at the end.
  private low = 0;
  private high = 0;

  constructor(
    private readonly packed: Packed,
    private readonly presence: Presence,
    private readonly twin: Twin | undefined,
  ) {
    const length = presence.size + 1;
    this.cells = { low: new Int32Array(length), high: packed.wide ? new Int32Array(length) : undefined };
  }

  run(): void {
    const { size } = this.presence;
    for (let cell = 0; cell < size; ) {
      const token = this.nextToken();
      if (token < FIRST_RUN) this.guessed(cell++, token);
      else {
        const end = cell + 1 + this.count(token % RUN_SIZES);
        check(end <= size, "a column holds more values than its rows");
        this.repeat(Math.floor((token - FIRST_RUN) / RUN_SIZES), cell, end);
        cell = end;
      }
    }
    check(this.token === this.packed.tokens.length, "a column holds more values than its rows");
  }

  private guessed(cell: number, size: number): void {
    this.startWithError(size);
    const { cells, twin } = this;
    const { previous, like } = this.presence;
    const { guess } = this.packed;
    const first = previous[cell] ?? 0;
    const second = previous[first] ?? 0;
    if (guess === Guess.steadyChange) {
      this.add(cells, first, 2);
      this.add(cells, second, -1);
    } else if (guess === Guess.steadyBend) {
      this.add(cells, first, 3);
      this.add(cells, second, -3);
      this.add(cells, previous[second] ?? 0, 1);
    } else if (guess !== Guess.zero) this.add(cells, first, 1);
    if (guess === Guess.changeOfLike) this.addChange(cells, like, cell, first);
    if (guess === Guess.changeOfTwin && twin) this.addChange(twin.cells, twin.at, cell, first);
    cells.low[cell] = this.low;
    if (cells.high) cells.high[cell] = this.high + Math.floor(this.low / HALF);
  }

  private startWithError(size: number): void {
    const loose = looseBits(size);
    const leading = size - 2 * loose;
    const low = loose < 32 ? this.bits(loose) | (leading << loose) : this.bits(32);
    const high = loose < 32 ? (loose === 31 ? 1 : 0) : this.bits(loose - 32) | (leading << (loose - 32));
    const sign = -(low & 1);
    this.low = (((low >>> 1) | (high << 31)) ^ sign) >>> 0;
    this.high = (high >>> 1) ^ sign;
  }

  private addChange(cells: Cells, at: Int32Array, cell: number, before: number): void {
    this.add(cells, at[cell] ?? 0, 1);
    this.add(cells, at[before] ?? 0, -1);
  }

  private add({ low, high }: Cells, cell: number, times: number): void {
    this.low += times * ((low[cell] ?? 0) >>> 0);
    if (high) this.high += times * (high[cell] ?? 0);
  }

  private repeat(source: number, start: number, end: number): void {
    const { cells, twin } = this;
    if (source === Source.earlier) {
      const size = this.nextToken();
      const distance = size < 64 ? this.count(size) + 1 : Infinity;
      check(distance <= start, "a column repeats what comes before its start");
      copyEarlier(cells.low, distance, start, end);
      if (cells.high) copyEarlier(cells.high, distance, start, end);
      return;
    }
    check(source !== Source.twin || twin !== undefined, "a column repeats a twin that it lacks");
    const from = source === Source.twin && twin ? twin.cells : cells;
    const at = source === Source.twin && twin ? twin.at : this.presence[source === Source.like ? "like" : "previous"];
    copy(cells.low, from.low, at, start, end);
    if (cells.high && from.high) copy(cells.high, from.high, at, start, end);
  }

  private nextToken(): number {
    const token = this.packed.tokens[this.token++];
    check(token !== undefined, "a column holds fewer values than its rows");
    return token;
  }

  /** A number of at most 32 bits. */
  private count(size: number): number {
    const loose = looseBits(size);
    return (((size - 2 * loose) << loose) | this.bits(loose)) >>> 0;
  }

  /** At most 32, as a signed integer. */
  private bits(count: number): number {
    const { bits } = this.packed;
    check(this.bit + count <= bits.length * 8, "a column is cut off");
    let found = 0;
    for (let have = 0; have < count; ) {
      const offset = this.bit & 7;
      const taken = Math.min(8 - offset, count - have);
      found |= (((bits[this.bit >>> 3] ?? 0) >>> offset) & ((1 << taken) - 1)) << have;
      have += taken;
      this.bit += taken;
    }
    return found;
  }
}

function looseBits(size: number): number {
  return Math.max(0, (size >> 1) - 1);
}

function copy(to: Int32Array, from: Int32Array, at: Int32Array, start: number, end: number): void {
  for (let cell = start; cell < end; cell++) to[cell] = from[at[cell] ?? 0] ?? 0;
}

function copyEarlier(cells: Int32Array, distance: number, start: number, end: number): void {
  for (let cell = start; cell < end; cell++) cells[cell] = cells[cell - distance] ?? 0;
}
