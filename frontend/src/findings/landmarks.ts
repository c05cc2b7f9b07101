import { Box3 } from "three";
import { atTick } from "../core/range";
import { vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import type { Vec3 } from "../records/types";

/** A named part of the level. */
export interface Landmark {
  name: string;
  distanceTo(point: Vec3): number;
}

export function landmarksOf({ cache, space, tick }: Viewer): Landmark[] {
  return cache.range("shape", atTick(tick)).flatMap((shape) => {
    if (shape.layer !== "level" || !shape.name || !shape.position) return [];
    const toLocal = space.place(shape).invert();
    const box = new Box3(vector(shape.extent).negate(), vector(shape.extent));
    return { name: shape.name, distanceTo: (point) => box.distanceToPoint(vector(point).applyMatrix4(toLocal)) };
  });
}
