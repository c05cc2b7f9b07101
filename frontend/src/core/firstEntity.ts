import type { RecordCache } from "../data/cache";
import { isQuiet, isRefusal } from "../records/decision";
import { type AnyRecord, isCorrection } from "../records/types";
import { EVERY_TICK } from "./range";

/** A link is often a few ticks off the moment that it means. */
const NEAR_TICKS = 10;
const TRIED = { pawns: 64, states: 200 };

/** The pawn to which most happens on or near the tick; without a tick or any such pawn, the first. */
export function firstEntity(cache: RecordCache, tick: number | undefined): string | undefined {
  const streams = cache.streams("state");
  const pawns = streams.filter((stream) => stream.groups.size === 0).map((stream) => stream.entity);
  const busiest = tick === undefined ? undefined : busiestAt(cache, tick, new Set(pawns));
  return busiest ?? pawns[0] ?? streams[0]?.entity;
}

/** Another game's first entity may be a spectator, so this gives the pawn that moves in most of its first states. */
export function liveliestEntity(cache: RecordCache): string | undefined {
  const pawns = cache.streams("state").filter((stream) => stream.groups.size === 0 && stream.kind === undefined);
  const scored = pawns.slice(0, TRIED.pawns).map(({ peer, entity }) => {
    const states = cache.range("state", EVERY_TICK, { peer, entity }).slice(0, TRIED.states);
    return { entity, places: new Set(states.map(({ position }) => String(position))).size };
  });
  return scored.sort((a, b) => b.places - a.places)[0]?.entity;
}

function busiestAt(cache: RecordCache, tick: number, pawns: ReadonlySet<string>): string | undefined {
  const near = { from: tick - NEAR_TICKS, to: tick + NEAR_TICKS };
  const score = (record: AnyRecord): number => weightOf(record) / (1 + Math.abs(record.tick - tick));
  return (["event", "decision", "span"] as const)
    .flatMap((type): AnyRecord[] => cache.range(type, near))
    .filter(({ entity }) => entity !== undefined && pawns.has(entity))
    .sort((a, b) => score(b) - score(a))[0]?.entity;
}

function weightOf(record: AnyRecord): number {
  if (isCorrection(record)) return 4;
  if (record.type !== "decision") return 2;
  if (isRefusal(record)) return 3;
  return isQuiet(record) ? 0.5 : 2;
}
