import { Vector3 } from "three";
import type { Vec3 } from "../records/types";

/** Outlines round the origin, as lists in which each two points make a segment. Round shapes stand along z. */

const CIRCLE_SIDES = 24;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
] as const;
const COMPASS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

function curve(sides: number, sweep: number, point: (cos: number, sin: number) => Vector3): Vector3[] {
  const at = (side: number): Vector3 => point(Math.cos((side * sweep) / sides), Math.sin((side * sweep) / sides));
  const ends = [at(0)];
  for (let side = 1; side < sides; side++) ends.push(at(side), at(side));
  return [...ends, at(sides)];
}

export function circle(radius: number, z: number, sides = CIRCLE_SIDES): Vector3[] {
  return curve(sides, 2 * Math.PI, (cos, sin) => new Vector3(radius * cos, radius * sin, z));
}

function box([x, y, z]: Vec3): Vector3[] {
  return CORNERS.flatMap(([a, b]) => [
    new Vector3(-x, a * y, b * z),
    new Vector3(x, a * y, b * z),
    new Vector3(a * x, -y, b * z),
    new Vector3(a * x, y, b * z),
    new Vector3(a * x, b * y, -z),
    new Vector3(a * x, b * y, z),
  ]);
}

function cylinder(radius: number, halfHeight: number): Vector3[] {
  const sides = COMPASS.flatMap(([x, y]) =>
    [-halfHeight, halfHeight].map((z) => new Vector3(x * radius, y * radius, z)),
  );
  return [...circle(radius, -halfHeight), ...circle(radius, halfHeight), ...sides];
}

function capsule(radius: number, halfHeight: number): Vector3[] {
  const waist = Math.max(0, halfHeight - radius);
  const cap = (end: number): Vector3[] =>
    COMPASS.flatMap(([x, y]) =>
      curve(
        CIRCLE_SIDES / 4,
        Math.PI / 2,
        (cos, sin) => new Vector3(x * radius * cos, y * radius * cos, end * (waist + radius * sin)),
      ),
    );
  return [...cylinder(radius, waist), ...cap(1), ...cap(-1)];
}

export function wireOf(shape: string, extent: Vec3): Vector3[] {
  const [radius, , halfHeight] = extent;
  if (shape === "capsule") return capsule(radius, halfHeight);
  if (shape === "sphere") return capsule(radius, radius);
  return shape === "cylinder" ? cylinder(radius, halfHeight) : box(extent);
}

export function cross(size: number): Vector3[] {
  return [0, 1, 2].flatMap((axis) => [-size, size].map((end) => new Vector3().setComponent(axis, end)));
}
