import { vector } from "../core/space";
import type { RecordCache } from "../data/cache";
import { formatNumber, plural } from "../records/format";
import { asVec3, DEFAULT_PEER, type EventRecord, type StateRecord, type Vec3 } from "../records/types";
import { eventsNamed, pelletsOf, resultOf, textIn } from "./events";

/** How far apart, in ticks, a client's shot and the server's are looked for. */
const REACH = 600;
/** In the recording's units. A target that moved less did not decide the shot. */
const SAME_PLACE = 1;

/** One peer's trace of a shot, and where that peer had the target. */
export interface ShotView {
  shot: EventRecord;
  target: StateRecord | undefined;
}

export interface ShotPair {
  seen: ShotView | undefined;
  tested: ShotView | undefined;
  target: string | undefined;
}

/** The shooter's own trace and the server's, from either. */
export function pairOf(cache: RecordCache, shot: EventRecord): ShotPair {
  const near = { from: shot.tick - REACH, to: shot.tick + REACH };
  const twins = eventsNamed(cache, "shot", near, { entity: shot.entity }).filter(
    ({ id, peer }) => id !== undefined && id === shot.id && peer !== shot.peer,
  );
  const all = [shot, ...twins];
  const [seen, tested] = [all.find(({ peer }) => peer !== DEFAULT_PEER), all.find(({ peer }) => peer === DEFAULT_PEER)];
  const target = meantFor(seen) ?? meantFor(tested);
  const viewOf = (one: EventRecord | undefined): ShotView | undefined =>
    one && { shot: one, target: target === undefined ? undefined : targetAt(cache, one, target) };
  return { seen: viewOf(seen), tested: viewOf(tested), target };
}

function meantFor(shot: EventRecord | undefined): string | undefined {
  return shot && (pelletsOf(shot).find(({ bone }) => bone !== undefined)?.struck ?? textIn(shot, "target"));
}

/** A state is of the tick's end, and the target may have moved since the shot, which knows better. */
function targetAt(cache: RecordCache, shot: EventRecord, target: string): StateRecord | undefined {
  const state = cache.stateAt(shot.peer, target, shot.tick);
  const exact = textIn(shot, "target") === target ? asVec3(shot.fields?.targetPosition) : undefined;
  return state?.position && { ...state, position: exact ?? state.displayPosition ?? state.position };
}

/** Where each peer had the target of a shot. */
export function targetPlaces(cache: RecordCache, shot: EventRecord): Vec3[] {
  const { seen, tested } = pairOf(cache, shot);
  return [seen?.target?.position, tested?.target?.position].filter((place) => place !== undefined);
}

export function gapOf({ seen, tested }: ShotPair): number | undefined {
  return seen?.target && tested?.target
    ? vector(seen.target.position).distanceTo(vector(tested.target.position))
    : undefined;
}

/** The answer to "why did I miss?". */
export function storyOf(pair: ShotPair, units: string): string {
  const { seen, tested, target } = pair;
  if (!seen) return tested ? `On the server it ${resultOf(tested.shot)}.` : "";
  const own = `On ${seen.shot.peer} it ${resultOf(seen.shot)}`;
  if (!tested) {
    return `${own}, but the server fired no shot on that move, so it did no damage. The move was lost or late, or the server's pawn could not fire.`;
  }
  const [hitThere, hitHere] = [seen, tested].map(({ shot }) => shot.fields?.hitPawn === true);
  const verdict = `${own}${hitThere === hitHere ? ", and" : ", but"} on the server it ${resultOf(tested.shot)}.`;
  const drift = vector(asVec3(seen.shot.fields?.origin)).distanceTo(vector(asVec3(tested.shot.fields?.origin)));
  const gap = gapOf(pair) ?? 0;
  const rounded = (length: number): string => `${formatNumber(Math.round(length))} ${units}`;
  const later = plural(tested.shot.tick - seen.shot.tick, "tick");
  const reasons = [
    gap >= SAME_PLACE &&
      `The server tested it ${later} later, with ${target} ${rounded(gap)} from where ${seen.shot.peer} saw it.`,
    drift >= SAME_PLACE && `The server had the shooter ${rounded(drift)} from where it stood on ${seen.shot.peer}.`,
  ].filter(Boolean);
  if (reasons.length === 0 && hitThere !== hitHere)
    reasons.push("Both stood in the same places, so a pose or another actor differed.");
  return [verdict, ...reasons].join(" ");
}
