import { EVERY_TICK } from "../core/range";
import type { Filter, RecordCache } from "../data/cache";
import { groupOf } from "../data/pack";
import { sameRecord } from "../data/stream";
import { isRefusal } from "../records/decision";
import { type AnyRecord, type DecisionRecord, endOf, type SpanRecord } from "../records/types";

export type Direction = 1 | -1;

/** The first tick on which a track shows something else. At least one of the spans is there. */
export interface Transition {
  tick: number;
  ended?: SpanRecord;
  started?: SpanRecord;
}

/** Each span that is a phase of another, with that other. All are of one peer. */
export function parentsOf(spans: readonly SpanRecord[]): Map<SpanRecord, SpanRecord> {
  const byId = new Map(spans.map((span) => [span.id, span]));
  return new Map(
    spans.flatMap((span) => {
      const parent = span.cause === undefined ? undefined : byId.get(span.cause);
      return parent && groupOf(parent) !== groupOf(span) ? [[span, parent] as const] : [];
    }),
  );
}

/** In tick order. A span that starts as another of its track ends shares that one's transition. */
export function transitionsOf(spans: readonly SpanRecord[]): Transition[] {
  const found = new Map<string, Transition[]>();
  const note = (span: SpanRecord, tick: number, side: "ended" | "started"): void => {
    const key = `${tick} ${groupOf(span)}`;
    const here = found.get(key) ?? [];
    const open = here.find((transition) => !transition[side]);
    if (open) open[side] = span;
    else found.set(key, [...here, { tick, [side]: span }]);
  };
  for (const span of spans) {
    note(span, span.tick, "started");
    if (endOf(span) !== Infinity) note(span, endOf(span) + 1, "ended");
  }
  return [...found.values()].flat().sort((a, b) => a.tick - b.tick);
}

/** The nearest transition before or after the tick. Those between phases do not count. */
export function nextTransition(
  cache: RecordCache,
  whose: Filter,
  tick: number,
  direction: Direction,
): Transition | undefined {
  const spans = cache.range("span", EVERY_TICK, whose);
  const parents = parentsOf(spans);
  const all = transitionsOf(spans.filter((span) => !parents.has(span)));
  return direction > 0 ? all.find((other) => other.tick > tick) : all.findLast((other) => other.tick < tick);
}

/** The refusal of any entity and peer that follows or precedes the selected one, or else the tick. */
export function nextRefusal(
  cache: RecordCache,
  selected: AnyRecord | undefined,
  tick: number,
  direction: Direction,
): DecisionRecord | undefined {
  const all = cache.range("decision", EVERY_TICK).filter(isRefusal);
  const here = all.findIndex((other) => other.tick === tick && sameRecord(other, selected));
  if (here >= 0) return all[here + direction];
  return direction > 0 ? all.find((other) => other.tick >= tick) : all.findLast((other) => other.tick <= tick);
}
