import { type BufferGeometry, type Matrix4, Vector3 } from "three";

/** Faces that are turned further from the decal than about 45° take no blood. */
const LEAST_FACING = 0.7;
const AXES = ["x", "y", "z"] as const;

/**
 * The parts of a solid's triangles that lie inside a decal's box, so that a splat ends at an edge and does not hang in
 * the air. Each three points of the result are a triangle in the decal's space, wound to face +z.
 */
export function clipToBox(solid: BufferGeometry, toDecal: Matrix4, half: Vector3): Vector3[] {
  const points = solid.getAttribute("position");
  const count = (solid.index ?? points).count;
  const corners = [new Vector3(), new Vector3(), new Vector3()] as const;
  const [a, b, c] = corners;
  const found: Vector3[] = [];
  for (let first = 0; first + 2 < count; first += 3) {
    for (const [offset, corner] of corners.entries()) {
      corner.fromBufferAttribute(points, solid.index?.getX(first + offset) ?? first + offset).applyMatrix4(toDecal);
    }
    const apart = AXES.some(
      (axis) => Math.min(a[axis], b[axis], c[axis]) > half[axis] || Math.max(a[axis], b[axis], c[axis]) < -half[axis],
    );
    if (apart) continue;
    const facing = b.clone().sub(a).cross(c.clone().sub(a)).normalize().z;
    if (Math.abs(facing) < LEAST_FACING) continue;
    const polygon = (facing > 0 ? [a, b, c] : [a, c, b]).map((corner) => corner.clone());
    found.push(...fan(inside(polygon, half)));
  }
  return found;
}

function inside(polygon: Vector3[], half: Vector3): Vector3[] {
  let left = polygon;
  for (const axis of AXES) {
    for (const side of [-1, 1]) left = keep(left, (point) => half[axis] - side * point[axis]);
  }
  return left;
}

/** The part of a convex polygon where `room` is not negative. */
function keep(polygon: readonly Vector3[], room: (point: Vector3) => number): Vector3[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length] ?? from;
    const [here, there] = [room(from), room(to)];
    const kept = here >= 0 ? [from] : [];
    return here * there < 0 ? [...kept, from.clone().lerp(to, here / (here - there))] : kept;
  });
}

function fan([first, ...others]: readonly Vector3[]): Vector3[] {
  return first ? others.slice(1).flatMap((point, index) => [first, others[index] ?? point, point]) : [];
}
