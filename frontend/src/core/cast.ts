import type { RecordType } from "../records/types";
import type { Viewer } from "./viewer";

export const ENTITY_TYPES: readonly RecordType[] = ["state", "span", "move", "event", "decision", "check"];

/** Every entity seen so far that is no object, in a steady order. Records with none count as the entity `NO_ENTITY`. */
export function entitiesOf(viewer: Viewer): string[] {
  const { cache } = viewer;
  const names = new Set(ENTITY_TYPES.flatMap((type) => cache.streams(type).map((stream) => stream.entity)));
  for (const object of objectsOf(viewer)) names.delete(object);
  return [...names].sort(byName);
}

/** The entities whose states name a `layer`, such as props and items. */
export function objectsOf({ cache }: Viewer): string[] {
  const streams = cache.streams("state").filter((stream) => stream.groups.size > 0);
  return [...new Set(streams.map((stream) => stream.entity))].sort(byName);
}

/** The header's peers, then any others that have sent states. */
export function peersOf({ session, cache }: Viewer): string[] {
  return [...new Set([...session.get().peers, ...cache.streams("state").map((stream) => stream.peer)])];
}

/** The peers that decide what an entity does, such as the server and the controlling client, and not its proxies. */
export function simulatingPeers(viewer: Viewer, entity: string): string[] {
  return peersOf(viewer).filter((peer) => {
    const [states] = viewer.cache.streams("state", { peer, entity });
    return states ? !states.isProxy : ENTITY_TYPES.some((type) => viewer.cache.streams(type, { peer, entity }).length);
  });
}

/** Puts bot2 before bot10. */
const byName = new Intl.Collator("en", { numeric: true }).compare;
