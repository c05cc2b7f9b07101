import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Vec3 } from "../records/types";
import { Space, vector } from "./space";

function expectAt(actual: Vector3, expected: Vec3): void {
  expect(actual.distanceTo(vector(expected))).toBeCloseTo(0, 9);
}

/** Where a point appears to a camera at the origin that looks along `facing`: x is right and y is up. */
function seen(space: Space, facing: Vec3, point: Vec3): Vector3 {
  const camera = new PerspectiveCamera(120, 1, 0.001, 100);
  camera.lookAt(vector(facing).applyMatrix4(space.toScene));
  camera.updateMatrixWorld();
  return vector(point).applyMatrix4(space.toScene).project(camera);
}

test.each<[string, string, Vec3, Vec3]>([
  ["z", "left", [1, 0, 0], [2, 1, 1]],
  ["z", "right", [1, 0, 0], [2, -1, 1]],
  ["y", "left", [0, 0, 1], [1, 1, 2]],
  ["y", "right", [0, 0, -1], [1, 1, -2]],
])("%s up, %s-handed: facing %j, the point %j is up and to the right", (up, handed, facing, point) => {
  const { x, y, z } = seen(new Space({ up, handed }), facing, point);
  expect(x).toBeGreaterThan(0.1);
  expect(y).toBeGreaterThan(0.1);
  expect(Math.abs(z)).toBeLessThan(1);
});

test.each([
  ["cm", 254],
  ["m", 2.54],
  ["in", 100],
])("254 cm in %s is %d, and is 2.54 high in the scene", (units, length) => {
  const space = new Space({ units });
  expect(space.cm(254)).toBeCloseTo(length, 9);
  expectAt(new Vector3(0, 0, length).applyMatrix4(space.toScene), [0, 2.54, 0]);
});

test("a yaw of 90 faces +Y, and so does the quaternion of that turn", () => {
  const space = new Space({});
  const position = [500_000, 0, 10] as const;
  for (const turn of [{ yaw: 90 }, { rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] as const }]) {
    expectAt(new Vector3(1, 0, 0).applyMatrix4(space.placeBody({ position, ...turn })), [500_000, 1, 10]);
  }
});

test("a body stands along the recording's up, while a box keeps the recording's axes", () => {
  const space = new Space({ up: "y", handed: "right" });
  expectAt(new Vector3(0, 0, 1).applyMatrix4(space.placeBody({})), [0, 1, 0]);
  expectAt(new Vector3(0, 0, 1).applyMatrix4(space.place({})), [0, 0, 1]);
});
