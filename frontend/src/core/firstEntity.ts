import type { RecordCache } from "../data/cache";
import { isQuiet, isRefusal } from "../records/decision";
import { type AnyRecord, isCorrection } from "../records/types";

/** A link is often a few ticks off the moment that it means. */
const NEAR_TICKS = 10;

/** The pawn to which most happens on or near the tick; without a tick or any such pawn, the first. */
export function firstEntity(cache: RecordCache, tick: number | undefined): string | undefined {
  const streams = cache.streams("state");
  const pawns = streams.filter((stream) => stream.groups.size === 0).map((stream) => stream.entity);
  const busiest = tick === undefined ? undefined : busiestAt(cache, tick, new Set(pawns));
  return busiest ?? pawns[0] ?? streams[0]?.entity;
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
