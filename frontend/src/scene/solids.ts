import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  type Matrix4,
  SphereGeometry,
} from "three";
import type { Space } from "../core/space";
import type { Placement, Vec3 } from "../records/types";

const SIDES = 24;

/** A solid round the origin. Round shapes stand along z, as their wires do. */
export function solidGeometry(shape: string, [x, y, z]: Vec3): BufferGeometry {
  if (shape === "capsule") return new CapsuleGeometry(x, 2 * Math.max(0, z - x), 8, SIDES).rotateX(Math.PI / 2);
  if (shape === "cylinder") return new CylinderGeometry(x, x, 2 * z, SIDES).rotateX(Math.PI / 2);
  if (shape === "sphere") return new SphereGeometry(x, SIDES, SIDES / 2);
  return new BoxGeometry(2 * x, 2 * y, 2 * z);
}

/** Where a solid or a wire goes. Capsules and cylinders stand upright, whichever axis is up. */
export function placeShape(space: Space, shape: string, placement: Placement): Matrix4 {
  return shape === "capsule" || shape === "cylinder" ? space.placeBody(placement) : space.place(placement);
}
