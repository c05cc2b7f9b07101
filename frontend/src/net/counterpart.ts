import { vector } from "../core/space";
import type { RecordCache } from "../data/cache";
import { asNumber, isFields, resultPosition, type StateRecord } from "../records/types";

export type Alignment = "move" | "tick";

/** A pawn as another peer has it. */
export interface Counterpart {
  state: StateRecord;
  /** By tick, whatever was asked, when the states do not number their moves. */
  alignment: Alignment;
  gap: number;
}

/** The state with its position where it is drawn. */
export function displayed(state: StateRecord): StateRecord {
  return state.displayPosition ? { ...state, position: state.displayPosition } : state;
}

/** The server for a client, and for the server the client that controls the entity. */
export function otherPeer(cache: RecordCache, peer: string, entity: string): string | undefined {
  if (peer !== cache.clocks.server) return cache.clocks.server;
  const controlling = cache.streams("state", { entity }).filter((stream) => !stream.isProxy);
  return [...cache.streams("move", { entity }), ...controlling].find((stream) => stream.peer !== peer)?.peer;
}

/** The other peer's state on the same tick, or after the same move, which is looked for within `reach` ticks. */
export function counterpartOf(
  cache: RecordCache,
  own: StateRecord,
  { peer, tick, alignment, reach }: { peer: string; tick: number; alignment: Alignment; reach: number },
): Counterpart | undefined {
  const sameTick = cache.stateAt(peer, own.entity ?? "", tick);
  const byMove = alignment === "move" && seqOf(own) !== undefined && seqOf(sameTick) !== undefined;
  const found = byMove ? afterSameMove(cache, own, peer, { from: tick - reach, to: tick + reach }) : sameTick;
  if (!found?.position) return undefined;
  const state = displayed(found);
  const gap = vector(state.position).distanceTo(vector(displayed(own).position));
  return { state, alignment: byMove ? "move" : "tick", gap };
}

export function seqOf(state: StateRecord | undefined): number | undefined {
  return asNumber(state?.fields?.seq);
}

/** A server that runs several moves on a tick has a state only for the last, but each move has its own result. */
function afterSameMove(cache: RecordCache, own: StateRecord, peer: string, ticks: { from: number; to: number }) {
  const { entity } = own;
  const seq = seqOf(own) ?? Number.NaN;
  const state = cache.range("state", ticks, { peer, entity }).find((other) => (seqOf(other) ?? -Infinity) >= seq);
  if (!state || seqOf(state) === seq) return state;
  const move = cache.range("move", ticks, { entity }).find((candidate) => candidate.seq === seq);
  const side = peer === cache.clocks.server ? "server" : "client";
  const position = move && resultPosition(move, side);
  const result = move?.fields?.[side];
  return position && { ...state, position, yaw: (isFields(result) ? asNumber(result.yaw) : undefined) ?? state.yaw };
}
