import type { Vector3 } from "three";
import { atTick, contains } from "../core/range";
import { type Space, vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import type { StateRecord } from "../records/types";

/** Why a run has nothing to show for one of its ticks. */
export function absenceAt({ bounds, loader, isLive }: Viewer, tick: number): string | undefined {
  if (isLive && tick > bounds.to) return `has not reached tick ${tick} yet`;
  if (!contains(bounds, atTick(tick))) return `has no tick ${tick}`;
  return loader.has("state", atTick(tick)) ? undefined : "is loading";
}

/** A place in one recording's units and axes, in another's. */
export function carried(place: Vector3, from: Space, to: Space): Vector3 {
  if (from.toScene.equals(to.toScene)) return place;
  return place.clone().applyMatrix4(from.toScene).applyMatrix4(to.toScene.clone().invert());
}

/** The state, for drawing in a recording with other units or axes: where it is, and nothing else. */
export function carriedState({ type, tick, peer, entity, position }: StateRecord, from: Space, to: Space): StateRecord {
  return { type, tick, peer, entity, position: carried(vector(position), from, to).toArray() };
}

/** In the units of `space`, which is that of `own`. */
export function gapBetween(own: StateRecord, space: Space, other: StateRecord, otherSpace: Space): number | undefined {
  if (!own.position || !other.position) return undefined;
  return carried(vector(other.position), otherSpace, space).distanceTo(vector(own.position));
}
