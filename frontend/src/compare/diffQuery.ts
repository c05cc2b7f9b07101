import { contains, intersection, lengthOf, type TickRange } from "../core/range";

export interface DiffOptions {
  /** Both as typed: lists with commas or spaces. */
  tolerances: string;
  ignored: string;
  offset: number;
}

export interface DiffQuery {
  parameters: string;
  /** A's ticks that are compared, if either run has more. */
  shared?: TickRange;
}

export function itemsOf(typed: string): string[] {
  return typed
    .replace(/\s*=\s*/g, "=")
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/**
 * Only the ticks that both runs have count, or one that was cut short would seem to have fewer troubles. Nothing if
 * they have none in common.
 */
export function diffQuery(
  a: TickRange,
  b: TickRange,
  { tolerances, ignored, offset }: DiffOptions,
): DiffQuery | undefined {
  const shifted = { from: b.from - offset, to: b.to - offset };
  const shared = intersection(a, shifted);
  if (lengthOf(shared) === 0) return undefined;
  const isWhole = contains(shared, a) && contains(shared, shifted);
  const parameters = new URLSearchParams([
    // A comma between digits is a decimal one, which must not turn 0,5 into a tolerance of 5.
    ...itemsOf(tolerances.replace(/(?<=\d),(?=\d)/g, ".")).map((item) => ["tolerance", item]),
    ...itemsOf(ignored).map((item) => ["ignore", item]),
    ...Object.entries({ offset, ...(isWhole ? {} : shared) }).map(([key, value]) => [key, String(value)]),
  ]);
  return { parameters: String(parameters), shared: isWhole ? undefined : shared };
}
