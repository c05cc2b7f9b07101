/** Ticks, both ends included. */
export interface TickRange {
  readonly from: number;
  readonly to: number;
}

export const EVERY_TICK: TickRange = { from: -Infinity, to: Infinity };

export function atTick(tick: number): TickRange {
  return { from: tick, to: tick };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function lengthOf(range: TickRange): number {
  return Math.max(0, range.to - range.from + 1);
}

export function contains(outer: TickRange, inner: TickRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** Has length 0 when they do not meet. */
export function intersection(a: TickRange, b: TickRange): TickRange {
  return { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
}

/** The shortest range that contains both. */
export function hull(a: TickRange, b: TickRange): TickRange {
  return { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) };
}

/** Widened until it is made of whole blocks of that many ticks. */
export function inBlocks({ from, to }: TickRange, block: number): TickRange {
  return { from: Math.floor(from / block) * block, to: (Math.floor(to / block) + 1) * block - 1 };
}

export function overlaps(a: TickRange, b: TickRange): boolean {
  return a.from <= b.to && b.from <= a.to;
}

/** The part of `range`, at most `length` long, that is most nearly centred on `focus`. */
export function around(range: TickRange, focus: number, length: number): TickRange {
  if (lengthOf(range) <= length) return range;
  const from = clamp(Math.round(focus - length / 2), range.from, range.to - length + 1);
  return { from, to: from + length - 1 };
}
