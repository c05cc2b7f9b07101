import { firstRecords } from "../api/recordRange";
import { vector } from "../core/space";
import { sentTickOf } from "../records/moves";
import { asNumber, type EventRecord, type MoveRecord, type StateRecord } from "../records/types";

/** What to add to a peer's ticks to put them on the server's clock. */
export interface Suggestion {
  ticks: number;
  basis: "moves" | "states" | "first ticks";
  why: string;
}

const READ = { own: 1000, server: 10_000 };
const MAX_SAMPLES = 100;
/** So many states must agree, and this share of those that were tried. */
const AGREEMENT = { least: 5, share: 0.3 };

/** The quickest move took half of the quickest round trip or, where no correction tells that, no time. */
export function offsetFromMoves(
  moves: readonly MoveRecord[],
  corrections: readonly EventRecord[],
): Suggestion | undefined {
  const delays = moves.flatMap((move) => (move.arrivedTick == null ? [] : [move.arrivedTick - sentTickOf(move)]));
  if (delays.length === 0) return undefined;
  const trips = corrections.flatMap(({ tick, cause, fields }) => {
    const seq = asNumber(fields?.seq);
    const move = moves.find((each) =>
      seq === undefined ? cause !== undefined && each.id === cause : each.seq === seq,
    );
    return move ? [tick - sentTickOf(move)] : [];
  });
  const [oneWay, took] = trips.length > 0 ? [Math.round(Math.min(...trips) / 2), "half a round trip"] : [0, "no time"];
  return { ticks: Math.min(...delays) - oneWay, basis: "moves", why: `As if its quickest move took ${took} to arrive` };
}

/** Each of a moving entity's states votes for the tick on which the server had it nearest to there. */
export function offsetFromStates(own: readonly StateRecord[], server: readonly StateRecord[]): Suggestion | undefined {
  const theirs = server.filter((state) => state.position).map(({ tick, position }) => ({ tick, at: vector(position) }));
  const placed = own.filter((state) => state.position).map(({ tick, position }) => ({ tick, at: vector(position) }));
  const moving = placed
    .map((state, index) => ({ ...state, step: state.at.distanceTo(placed[index - 1]?.at ?? state.at) }))
    .filter(({ step }) => step > 0);
  const samples = moving.filter((_, index) => index % Math.ceil(moving.length / MAX_SAMPLES) === 0);
  const votes = samples.flatMap(({ tick, at, step }) => {
    const near = theirs.filter((other) => other.at.distanceTo(at) < step);
    const [nearest] = near.sort((a, b) => a.at.distanceTo(at) - b.at.distanceTo(at));
    return nearest ? [nearest.tick - tick] : [];
  });
  const tally = votes.map((ticks) => ({ ticks, count: votes.filter((other) => other === ticks).length }));
  const [best] = tally.sort((a, b) => b.count - a.count);
  if (!best || best.count < Math.max(AGREEMENT.least, AGREEMENT.share * samples.length)) return undefined;
  const why = `${own[0]?.entity} is then in the same place on both in ${best.count} of ${samples.length} states, which hides the lag`;
  return { ticks: best.ticks, basis: "states", why };
}

/** From the start of the peer's records, and of the server's. */
export async function suggestOffsets(
  session: string,
  { peer, server }: { peer: string; server: string },
  signal: AbortSignal,
): Promise<Suggestion[]> {
  const [moves, corrections, states] = await Promise.all([
    firstRecords(session, { type: "move", peer }, READ.own, signal),
    firstRecords(session, { type: "event", peer, where: "name=correction" }, READ.own, signal),
    firstRecords(session, { type: "state", peer }, 1, signal),
  ]);
  const entity = moves[0]?.entity ?? states[0]?.entity;
  const [own, theirs] = await Promise.all([
    firstRecords(session, { type: "state", peer, entity }, READ.own, signal),
    firstRecords(session, { type: "state", peer: server, entity }, READ.server, signal),
  ]);
  const found = [offsetFromMoves(moves, corrections), offsetFromStates(own, theirs)].filter((it) => it !== undefined);
  if (found.length > 0 || !own[0] || !theirs[0]) return found;
  return [{ ticks: theirs[0].tick - own[0].tick, basis: "first ticks", why: "As if both began to record together" }];
}
