import { shortestDecimal } from "./float32";
import { check, viewOf } from "./header";

export type Scalar = number | boolean | string;

export const MAX_PARTS = 1_000_000;
const HEADER_BYTES = 7;
const HALF = 2 ** 32;

const Kind = { int64: 0, float32: 1, float64: 2, boolean: 3, text: 4, bigInteger: 5, bigDecimal: 6 } as const;

/** Turns a 64-bit cell, given as its halves, into its value. BigInt would be many times slower. */
type Meaning = (low: number, high: number) => Scalar;

export function readColumns(bytes: Uint8Array, texts: readonly string[]): Column[] {
  const view = viewOf(bytes);
  const columns: Column[] = [];
  for (let at = 0; at < bytes.length; ) {
    check(at + HEADER_BYTES <= bytes.length && columns.length < MAX_PARTS, "a column is cut off");
    const meaning = meaningOf(view.getUint8(at), texts);
    const order = view.getUint8(at + 1);
    const width = view.getUint8(at + 2);
    const size = view.getUint32(at + 3, true);
    check(order <= 2 && width <= 8, "a column's packing is unknown");
    const start = at + HEADER_BYTES;
    at = start + width * size;
    check(at <= bytes.length, "a column is cut off");
    columns.push(new Column(bytes.subarray(start, at), size, order, meaning));
  }
  return columns;
}

/** How many 32-bit integers say where a column has got to. */
export const BOOKMARK_SIZE = 5;

/** Gives a column's values one after another. */
export class Column {
  private readonly change = new Sum();
  private readonly cell = new Sum();
  private index = 0;
  private value: Scalar | undefined;

  constructor(
    private readonly planes: Uint8Array,
    readonly size: number,
    private readonly order: number,
    private readonly meaning: Meaning,
  ) {}

  readonly next = (): Scalar => {
    check(this.index < this.size, "a column holds fewer values than its rows");
    // Most values are the one before.
    if (this.advance() || this.value === undefined) this.value = this.meaning(this.cell.low, this.cell.high);
    return this.value;
  };

  skip(count: number): void {
    check(this.index + count <= this.size, "a column holds fewer values than its rows");
    if (this.order === 0) this.index += count;
    else for (let left = count; left > 0; left--) this.advance();
    this.value = undefined;
  }

  saveTo(bookmarks: Int32Array, at: number): void {
    bookmarks.set([this.index, this.change.low, this.change.high, this.cell.low, this.cell.high], at);
  }

  restoreFrom(bookmarks: Int32Array, at: number): void {
    this.index = bookmarks[at] ?? 0;
    this.change.set(bookmarks[at + 1] ?? 0, bookmarks[at + 2] ?? 0);
    this.cell.set(bookmarks[at + 3] ?? 0, bookmarks[at + 4] ?? 0);
    this.value = undefined;
  }

  /** Moves to the next cell, and says whether it may differ from the last. */
  private advance(): boolean {
    const { planes, size, order, change, cell } = this;
    const low = fourPlanes(planes, this.index, size);
    const high = fourPlanes(planes, this.index + 4 * size, size);
    this.index++;
    const sign = -(low & 1);
    if (order < 2) change.set(0, 0);
    change.add(((low >>> 1) | (high << 31)) ^ sign, (high >>> 1) ^ sign);
    if (order > 0 && change.low === 0 && change.high === 0) return false;
    if (order === 0) cell.set(0, 0);
    cell.add(change.low, change.high);
    return true;
  }
}

function fourPlanes(planes: Uint8Array, first: number, stride: number): number {
  let bits = 0;
  for (let shift = 0, at = first; shift < 32 && at < planes.length; shift += 8, at += stride) {
    bits |= (planes[at] ?? 0) << shift;
  }
  return bits;
}

/** A 64-bit integer that wraps. */
class Sum {
  low = 0;
  high = 0;

  set(low: number, high: number): void {
    this.low = low;
    this.high = high;
  }

  add(low: number, high: number): void {
    const carry = (this.low >>> 0) + (low >>> 0) >= HALF ? 1 : 0;
    this.low = (this.low + low) | 0;
    this.high = (this.high + high + carry) | 0;
  }
}

const bits = new DataView(new ArrayBuffer(8));

function float32(low: number): number {
  bits.setInt32(0, low);
  return shortestDecimal(bits.getFloat32(0));
}

function float64(low: number, high: number): number {
  bits.setInt32(0, high);
  bits.setInt32(4, low);
  return bits.getFloat64(0);
}

function meaningOf(kind: number, texts: readonly string[]): Meaning {
  const text = (index: number) => {
    const found = texts[index];
    check(found !== undefined, "a text is not there");
    return found;
  };
  switch (kind) {
    case Kind.int64:
      return (low, high) => high * HALF + (low >>> 0);
    case Kind.float32:
      return float32;
    case Kind.float64:
      return float64;
    case Kind.boolean:
      return (low) => low !== 0;
    case Kind.text:
      return text;
    default:
      check(kind === Kind.bigInteger || kind === Kind.bigDecimal, `unknown column kind ${kind}`);
      return (low) => Number(text(low));
  }
}
