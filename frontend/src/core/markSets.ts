import type { Signal } from "./signal";

/** A tick or a range of ticks that the overview and the ruler point out. */
export interface TimeMark {
  readonly tick: number;
  readonly endTick?: number;
  /** Its tooltip. */
  readonly label: string;
}

/** Each kind has its own shape and colour. */
export type MarkKind = "match" | "finding" | "note";

export interface MarkSet<M extends TimeMark = TimeMark> {
  readonly kind: MarkKind;
  /** In any order. */
  readonly marks: readonly M[];
  /** What a click on a mark does, after the playhead has moved to it. */
  open?(mark: M): void;
}

export type MarkSets = ReadonlyMap<string, MarkSet>;

/** Shows the set in place of the one of that name. Without a set, it takes that one away. */
export function showMarks<M extends TimeMark>(sets: Signal<MarkSets>, name: string, set?: MarkSet<M>): void {
  const next = new Map(sets.get());
  if (set) next.set(name, set);
  else next.delete(name);
  sets.set(next);
}
