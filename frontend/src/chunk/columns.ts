// What a column's cells mean. See docs/chunk-format.md.
import { shortestDecimal } from "./float32";
import { check } from "./header";
import { HALF } from "./unpack";

export type Scalar = number | boolean | string;

const Kind = { int64: 0, float32: 1, float64: 2, boolean: 3, text: 4, bigInteger: 5, bigDecimal: 6 } as const;
const PLAIN = -1;

export function isWide(kind: number): boolean {
  return kind === Kind.int64 || kind === Kind.float64;
}

export type Integers = Int8Array | Int16Array | Int32Array;

/** An unpacked column, as plain data. */
export interface Values {
  kind: number;
  decimals: number;
  low: Integers;
  /** Without these, each is the sign of its low half. */
  high: Integers | undefined;
}

/** Turns a 64-bit cell, given as its halves, into its value. */
type Meaning = (low: number, high: number) => Scalar;

/** Gives a column's values one after another. */
export class Column {
  /** The cell that comes next. */
  index = 0;
  private readonly meaning: Meaning;
  private low = 0;
  private high = 0;
  private value: Scalar | undefined;

  constructor(
    private readonly values: Values,
    texts: readonly string[],
  ) {
    this.meaning = meaningOf(values, texts);
  }

  readonly next = (): Scalar => {
    const low = this.values.low[this.index] ?? 0;
    const high = this.values.high?.[this.index] ?? low >> 31;
    this.index++;
    // Most values are the one before.
    if (low !== this.low || high !== this.high || this.value === undefined) {
      this.low = low;
      this.high = high;
      this.value = this.meaning(low, high);
    }
    return this.value;
  };
}

const bits = new DataView(new ArrayBuffer(8));

export function int64(low: number, high: number): number {
  return high * HALF + (low >>> 0);
}

function float32(low: number): number {
  bits.setInt32(0, low);
  return shortestDecimal(bits.getFloat32(0));
}

function float64(low: number, high: number): number {
  bits.setInt32(0, high);
  bits.setInt32(4, low);
  return bits.getFloat64(0);
}

function decimal(decimals: number): Meaning {
  const scale = Number(`1e${decimals}`);
  return (low, high) => (high < 0 ? -(int64(~low, ~high) / scale) : int64(low, high) / scale);
}

function meaningOf({ kind, decimals }: Values, texts: readonly string[]): Meaning {
  const text = (index: number) => {
    const found = texts[index];
    check(found !== undefined, "a text is not there");
    return found;
  };
  switch (kind) {
    case Kind.int64:
      return int64;
    case Kind.float32:
      return float32;
    case Kind.float64:
      return decimals === PLAIN ? float64 : decimal(decimals);
    case Kind.boolean:
      return (low) => low !== 0;
    case Kind.text:
      return text;
    default:
      check(kind === Kind.bigInteger || kind === Kind.bigDecimal, `unknown column kind ${kind}`);
      return (low) => Number(text(low));
  }
}
