import { EVERY_TICK } from "../core/range";
import type { Viewer } from "../core/viewer";
import type { Filter, RecordCache } from "../data/cache";
import { isStandIn } from "../data/standIn";
import { sameRecord } from "../data/stream";
import {
  type AnyRecord,
  asVec3,
  type EventRecord,
  isCorrection,
  type MoveRecord,
  resultPosition,
  type Vec3,
} from "../records/types";

/** How long a correction stays in the 3D view after the playhead has passed it. */
const LINGER_SECONDS = 0.5;

export function correctionsOf(cache: RecordCache, filter: Filter = {}, ticks = EVERY_TICK): EventRecord[] {
  return cache.range("event", ticks, filter).filter(isCorrection);
}

/** Whether the correction panel has something to say of it. */
export function isExplained(record: AnyRecord): boolean {
  return !isStandIn(record) && (isCorrection(record) || (record.type === "move" && record.outcome === "corrected"));
}

/** The record itself if it is a correction, or the correction that a move led to. */
export function correctionFor(cache: RecordCache, record: AnyRecord | undefined): EventRecord | undefined {
  if (record?.type === "event") return isCorrection(record) ? record : undefined;
  if (record?.type !== "move") return undefined;
  const later = correctionsOf(cache, { peer: record.peer }, { from: record.tick, to: Infinity });
  return later.find((correction) => answers(correction, record));
}

/** By its `cause` or, in a game that gives none, its `fields.seq`. */
function answers({ cause, fields, entity }: EventRecord, move: MoveRecord): boolean {
  return cause === undefined
    ? move.seq !== undefined && fields?.seq === move.seq && entity === move.entity
    : cause === move.id;
}

/** The move that it names, or else the last that was corrected. */
function moveOf(cache: RecordCache, correction: EventRecord): MoveRecord | undefined {
  const { peer, entity, tick } = correction;
  const earlier = cache.range("move", { from: -Infinity, to: tick }, { peer, entity });
  const isNamed = correction.cause !== undefined || correction.fields?.seq !== undefined;
  return earlier.findLast((move) => (isNamed ? answers(correction, move) : move.outcome === "corrected"));
}

/** The entity's corrections that share their `fields.group` with an earlier one. */
export function followersOf(cache: RecordCache, entity: string | undefined): ReadonlySet<EventRecord> {
  const seen = new Set<string>();
  const follows = ({ peer, fields }: EventRecord): boolean => {
    const group = JSON.stringify([peer, fields?.group]);
    const isKnown = fields?.group != null && seen.has(group);
    seen.add(group);
    return isKnown;
  };
  return new Set(correctionsOf(cache, { entity }).filter(follows));
}

/** The one after or before the selected correction or, when the playhead is not on that, the playhead. */
export function neighbour(
  corrections: readonly EventRecord[],
  { tick, selection }: { tick: number; selection: AnyRecord | undefined },
  step: 1 | -1,
): EventRecord | undefined {
  const index = corrections.findIndex((correction) => correction.tick === tick && sameRecord(correction, selection));
  if (index >= 0) return corrections[index + step];
  return step > 0 ? corrections.find((next) => next.tick >= tick) : corrections.findLast((next) => next.tick <= tick);
}

/** The selected one, or one that the chosen entity has just had. A group's first wins, as it made the snap. */
export function correctionInView(
  { cache, selection, entity, tickRate }: Viewer,
  tick: number,
): EventRecord | MoveRecord | undefined {
  const recent = correctionsOf(cache, { entity: entity.get() }, { from: tick - LINGER_SECONDS * tickRate, to: tick });
  const record = selection.get();
  // A game need not record correction events.
  const selected =
    correctionFor(cache, record) ?? (record?.type === "move" && isExplained(record) ? record : undefined);
  if (selected || recent.length < 2) return selected ?? recent[0];
  const followers = followersOf(cache, entity.get());
  return recent.findLast((correction) => !followers.has(correction)) ?? recent.at(-1);
}

/** Both paths run from the corrected move on, so the replayed one begins at the server's position. */
export interface Paths {
  predicted: readonly [Vec3, ...Vec3[]];
  replayed: readonly [Vec3, ...Vec3[]];
}

/**
 * Without a `replayedPath`, that is one point: the server's result of the corrected move. Without a `predictedPath`,
 * that is the client's results of as many moves, so that the two paths end on the same one.
 */
export function pathsOf(cache: RecordCache, correction: EventRecord | MoveRecord): Paths | undefined {
  const path = (key: string, side: "client" | "server", length: number): Vec3[] => {
    const recorded = correction.fields?.[key];
    if (Array.isArray(recorded)) return recorded.map(asVec3).filter((point) => point !== undefined);
    const first = correction.type === "move" ? correction : moveOf(cache, correction);
    const moves = first ? [first, ...movesAfter(cache, first, correction.tick)].slice(0, length) : [];
    return moves.map((move) => resultPosition(move, side)).filter((point) => point !== undefined);
  };
  const [server, ...replayed] = path("replayedPath", "server", 1);
  const [client, ...predicted] = path("predictedPath", "client", 1 + replayed.length);
  return client && server && { predicted: [client, ...predicted], replayed: [server, ...replayed] };
}

/** Where the pawn jumped from and to: both paths' ends. Without a replay, those are of different moves. */
export function snapOf({ predicted, replayed }: Paths): readonly [Vec3, Vec3] | undefined {
  const [from, to] = [predicted.at(-1), replayed.at(-1)];
  const lacksReplay = replayed.length === 1 && predicted.length > 1;
  return from && to && !lacksReplay ? [from, to] : undefined;
}

function movesAfter(cache: RecordCache, move: MoveRecord, lastTick: number): MoveRecord[] {
  const moves = cache.range("move", { from: move.tick, to: lastTick }, { peer: move.peer, entity: move.entity });
  return moves.slice(moves.indexOf(move) + 1);
}
