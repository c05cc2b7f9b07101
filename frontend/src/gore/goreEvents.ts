import type { Answer } from "../core/fetched";
import { EVERY_TICK } from "../core/range";
import type { Viewer } from "../core/viewer";
import { wholeRange } from "../data/wholeReads";
import type { EventRecord } from "../records/types";

/** A pawn's breaks in all of the session, with the mesh swaps that tell its lives apart. */
export function goreEventsOf(viewer: Viewer, peer: string, entity: string): Answer<EventRecord[]> {
  const named = (name: string) => wholeRange(viewer, { type: "event", peer, entity, name }, EVERY_TICK);
  const breaks = named("jointBroken");
  if (!breaks.value?.length) return breaks;
  const swaps = named("goreMeshSwapped");
  // The sort is stable, so a swap stays before the breaks of its tick.
  return swaps.value ? { value: [...swaps.value, ...breaks.value].sort((a, b) => a.tick - b.tick) } : swaps;
}
