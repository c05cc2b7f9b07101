import { atTick, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import type { RecordCache } from "../data/cache";
import { sameRecord } from "../data/stream";
import { holdsSparse } from "../data/wholeReads";
import { isReplayed, stepsOf } from "../records/decision";
import { type AnyRecord, type CheckRecord, type DecisionRecord, NO_ENTITY, type RecordOf } from "../records/types";

/** How far apart, in ticks, a record and its effect or its twin on another peer are looked for. */
const REACH = 600;
const MAX_CHAIN = 64;

function near({ tick }: AnyRecord): TickRange {
  return { from: tick - REACH, to: tick + REACH };
}

/** Whether a heavy session's cache lacks some of the ticks in which a record's effects and twins are looked for. */
export function mayLackLinks(viewer: Viewer, record: AnyRecord): boolean {
  const hasLinks = record.type === "decision" || record.type === "event" || record.type === "move";
  return hasLinks && viewer.loader.isHeavy && !holdsSparse(viewer, near(record));
}

function isCausedBy(effect: AnyRecord, { id }: AnyRecord): boolean {
  return id !== undefined && effect.cause === id;
}

/** The records of a type that name this one as their cause. */
export function effectsOf<T extends "shape" | "span">(cache: RecordCache, type: T, cause: AnyRecord): RecordOf<T>[] {
  return cache.range(type, near(cause), { peer: cause.peer }).filter((effect) => isCausedBy(effect, cause));
}

/** The checks that name the decision as their cause, and those that its steps name. */
export function checksOf(cache: RecordCache, decision: DecisionRecord): CheckRecord[] {
  const named = new Set(stepsOf(decision).flatMap((step) => step.checks));
  return cache
    .range("check", atTick(decision.tick), { peer: decision.peer })
    .filter((check) => isCausedBy(check, decision) || named.has(check.id));
}

/** The same decision as other peers made it: during the same move or, where moves are not numbered, on the same tick. */
export function twinsOf(cache: RecordCache, decision: DecisionRecord): DecisionRecord[] {
  const seq = decision.fields?.seq;
  const alike = cache
    .range("decision", seq === undefined ? atTick(decision.tick) : near(decision), {
      entity: decision.entity ?? NO_ENTITY,
    })
    .filter((other) => other.name === decision.name && other.fields?.seq === seq && !isReplayed(other));
  const madeBy = (peer: string) => alike.filter((other) => other.peer === peer);
  // One move may ask for the same thing twice.
  const turn = madeBy(decision.peer).findIndex((other) => sameRecord(other, decision));
  const peers = new Set(alike.map((other) => other.peer).filter((peer) => peer !== decision.peer));
  return [...peers].flatMap((peer) => madeBy(peer)[Math.max(0, turn)] ?? []);
}

/** The decisions and events that `cause` joins to this one, from the first cause on, each followed by its effects. */
export function chainOf(cache: RecordCache, record: AnyRecord): AnyRecord[] {
  const pool = (["decision", "event"] as const).flatMap((type): AnyRecord[] =>
    cache.range(type, near(record), { peer: record.peer }),
  );
  let first = pool.find((other) => sameRecord(other, record)) ?? record;
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    const cause = pool.find((other) => isCausedBy(first, other));
    if (!cause) break;
    first = cause;
  }
  const chain = new Set<AnyRecord>();
  const follow = (link: AnyRecord): void => {
    if (chain.has(link) || chain.size === MAX_CHAIN) return;
    chain.add(link);
    for (const effect of pool) if (isCausedBy(effect, link)) follow(effect);
  };
  follow(first);
  return [...chain];
}
