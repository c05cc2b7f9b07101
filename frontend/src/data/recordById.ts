import { quoted } from "../api/series";
import type { Answer } from "../core/fetched";
import { atTick, intersection, lengthOf } from "../core/range";
import type { Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";
import { overlappingRecords } from "./alignedReads";
import { ask } from "./questions";

/** States, checks and moves are too many to search further from the record that names one. */
const DENSE_REACH = 600;

/** How a record on that tick names another of its peer, as with `cause`. */
export interface Mention {
  peer: string;
  tick: number;
  id: unknown;
}

/** From the cache, or else a stand-in from the service. The value is null when there is none, and absent meanwhile. */
export function recordById(viewer: Viewer, { peer, tick, id }: Mention): Answer<AnyRecord | null> {
  if (typeof id !== "string" && typeof id !== "number") return { value: null };
  const { cache, isLive } = viewer;
  const held = cache.withId(peer, id);
  if (held) return { value: held };
  const question = ["id", peer, id, cache.clocks.offsetOf(peer), isLive];
  return ask(viewer, question, () => search(viewer, peer, tick, id));
}

/** An `id` says nothing of its record's tick or type, so the cheap places are tried first. */
async function search({ session, cache, bounds }: Viewer, peer: string, tick: number, id: string | number) {
  const where = `id=${typeof id === "string" ? quoted(id) : id}`;
  const places = [
    { type: undefined, ticks: atTick(tick) },
    { type: undefined, ticks: intersection(bounds, { from: tick - DENSE_REACH, to: tick + DENSE_REACH }) },
    ...(["decision", "event", "span", "shape"] as const).map((type) => ({ type, ticks: bounds })),
  ];
  for (const { type, ticks } of places.filter((place) => lengthOf(place.ticks) > 0)) {
    const [found] = await overlappingRecords(session.get().id, cache.clocks, { type, peer, where }, ticks);
    if (found) return found;
  }
  return null;
}
