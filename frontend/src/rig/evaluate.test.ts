import { Matrix4, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { evaluate, leftBones, restingHeight } from "./evaluate";
import fixture from "./fixtures/poses.json";
import { mirrorTransform } from "./mirror";
import { readPose } from "./pose";
import { entry, readRig } from "./rig";

const rig = readRig(fixture.rig);

function bonesOf(pose: object): Matrix4[] {
  const read = readPose({ rig: "crooked", ...pose });
  return read ? evaluate(rig, read) : [];
}

describe("evaluating a pose", () => {
  test.each(fixture.cases)("puts every bone where the simulation does: case %#", ({ pose, points }) => {
    const bones = bonesOf(pose);

    for (const [index, point] of points.entries()) {
      const placed = new Vector3(10, 20, 30).applyMatrix4(entry(bones, index));
      expect(placed.distanceTo(new Vector3().fromArray(point))).toBeLessThan(0.01);
    }
  });

  test("leaves out the clips and controllers that the rig lacks", () => {
    const known = { clips: [{ name: "hold", weight: 0.2 }] };

    expect(bonesOf({ clips: [{ name: "dance" }, ...known.clips], controllers: { wag: { yaw: 9 } } })).toEqual(
      bonesOf(known),
    );
  });

  test("needs a pose that names a rig", () => {
    expect([null, "crouch", [1], { clips: [] }].map(readPose)).toEqual([undefined, undefined, undefined, undefined]);
  });
});

test("mirroring negates the mirror axis's column and then the flip axis's row", () => {
  const numbered = new Matrix4().fromArray([1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 10, 11, 12, 1]);

  const mirrored = mirrorTransform(numbered, "x", "z");

  expect(mirrored.equals(new Matrix4().fromArray([-1, 2, 3, 0, -4, 5, 6, 0, 7, -8, -9, 0, -10, 11, 12, 1]))).toBe(true);
});

test("the left bone of a pair is told by where it rests, and not by its name", () => {
  const bones = [
    { name: "hips" },
    { name: "a", parent: "hips", source: "b", translation: [0, 5, 0] },
    { name: "b", parent: "hips", source: "a", translation: [0, -5, 0] },
  ];

  expect(leftBones(readRig({ bones, limbs: [] }))).toEqual([false, false, true]);
  expect(leftBones(readRig({ bones, limbs: [], rotation: [0, 0, 1, 0] }))).toEqual([false, true, false]);
});

test("a rig's height is the top of its limbs in the pawn's frame", () => {
  const yUpToZUp = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  const bones = [{ name: "hips", translation: [0, 80, 0] }];
  const limbs = [{ bone: "hips", from: [0, 0, 0], to: [0, 50, 0], radius: 15 }];

  expect(restingHeight(readRig({ bones, limbs, rotation: yUpToZUp }))).toBeCloseTo(145);
});
