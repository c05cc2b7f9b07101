import type { Vector3 } from "three";
import { type Space, vector } from "../core/space";
import type { ShapeRecord, StateRecord, Vec3 } from "../records/types";

/** About the size of a person, for a record that gives none. */
const DEFAULT_EXTENT_CM = { radius: 34, halfHeight: 88 };

export function extentOf(space: Space, record: StateRecord | ShapeRecord): Vec3 {
  const radius = space.cm(DEFAULT_EXTENT_CM.radius);
  if (record.extent) return record.extent.length >= 3 ? record.extent : inDepth(record.shape, record.extent);
  return (record.shape ?? "capsule") === "capsule"
    ? [radius, radius, space.cm(DEFAULT_EXTENT_CM.halfHeight)]
    : [radius, radius, radius];
}

/** A game in a plane gives a box two half sizes, and a capsule its radius and half height. */
function inDepth(shape = "capsule", [across = 0, along = across]: readonly number[]): Vec3 {
  return shape === "box" ? [across, along, Math.min(across, along)] : [across, across, along];
}

/** A box's extent follows the recording's axes; a capsule's always ends with its half height. */
export function halfHeightOf(space: Space, state: StateRecord | ShapeRecord): number {
  const extent = extentOf(space, state);
  return state.shape === "box" ? vector(extent).dot(space.up) : extent[2];
}

export function heightOverFeet(space: Space, state: StateRecord): number {
  return space.standsOnPosition && !state.extent ? 0 : halfHeightOf(space, state);
}

export function feetOf(space: Space, state: StateRecord): Vector3 {
  return space.above(state.position, -heightOverFeet(space, state));
}

/** The state with its body's centre as its position. */
export function centred(space: Space, state: StateRecord): StateRecord {
  if (!space.standsOnPosition || state.extent) return state;
  const position = space.above(state.position, halfHeightOf(space, state)).toArray();
  return { ...state, position, extent: extentOf(space, state) };
}
