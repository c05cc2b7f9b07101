import type { Vector3 } from "three";
import { type Space, vector } from "../core/space";
import type { ShapeRecord, StateRecord, Vec3 } from "../records/types";

/** About the size of a person, for a record that gives none. */
const DEFAULT_EXTENT_CM = { radius: 34, halfHeight: 88 };

export function extentOf(space: Space, record: StateRecord | ShapeRecord): Vec3 {
  const radius = space.cm(DEFAULT_EXTENT_CM.radius);
  if (record.extent) return record.extent;
  return (record.shape ?? "capsule") === "capsule"
    ? [radius, radius, space.cm(DEFAULT_EXTENT_CM.halfHeight)]
    : [radius, radius, radius];
}

/** A box's extent follows the recording's axes; a capsule's always ends with its half height. */
export function halfHeightOf(space: Space, state: StateRecord | ShapeRecord): number {
  const extent = extentOf(space, state);
  return state.shape === "box" ? vector(extent).dot(space.up) : extent[2];
}

export function feetOf(space: Space, state: StateRecord): Vector3 {
  return space.above(state.position, -halfHeightOf(space, state));
}
