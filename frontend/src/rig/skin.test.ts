import { type Matrix4, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { Space } from "../core/space";
import type { StateRecord } from "../records/types";
import { evaluate, restingBones } from "./evaluate";
import fixture from "./fixtures/skinning.json";
import { readPose } from "./pose";
import { ragdollAlone, readRagdoll, withRagdoll } from "./ragdoll";
import { entry, readRig } from "./rig";
import { seamsOf } from "./seams";
import { readSkin } from "./skin";
import { previewBreak, skinned } from "./weights/preview";
import { withSeam } from "./weights/seamsFile";

const rig = readRig(fixture.rig);
const bytes = Uint8Array.from(atob(fixture.skin), (letter) => letter.charCodeAt(0));
const lods = readSkin(bytes.buffer, rig.bones.length);
const corrected = entry(seamsOf(rig.bones, lods, rig.skin?.seams ?? []), 0);
const found = entry(seamsOf(rig.bones, lods, []), 0);
const indexOf = (name: string) => rig.bones.findIndex((bone) => bone.name === name);

test.each(fixture.cases)("skins as the simulation does with $broken broken", ({ broken, points }) => {
  const pose = readPose({ rig: "own", ...fixture.pose });
  const bind = restingBones(rig);
  const moves = (pose ? evaluate(rig, pose) : []).map((bone, index) => bone.multiply(entry(bind, index).invert()));

  const positions = skinned(corrected.lod, corrected.swapped(broken), moves);

  expect(positions).toHaveLength(points.length);
  expect(Math.max(...points.map((value, index) => Math.abs(value - entry(positions, index))))).toBeLessThan(0.02);
});

test("reports the vertices that the simulation does", () => {
  const reported = rig.skin?.breakable.flatMap((bone) => {
    const vertices = [...corrected.stretching(bone)];
    return vertices.length > 0 ? [{ bone: entry(rig.bones, bone).name, lod: 0, vertices }] : [];
  });

  expect(reported).toHaveLength(1);
  expect(reported).toEqual(fixture.stretches);
});

test.each(fixture.rig.skin.breakable)("%s moves 100 and stretches no edge, unless the swap is off", (name) => {
  const growth = (swap: boolean) =>
    previewBreak(rig, found, new Vector3(), { bone: indexOf(name), swap, distance: 100 }).growth;

  expect(growth(true)).toBeLessThan(0.01);
  expect(growth(false)).toBeGreaterThan(0.01);
});

test("a correction holds only how a seam differs, and goes when it is undone", () => {
  const seam = { bone: "head", lod: 0, found: new Set([1, 2]) };
  const other = { bone: "head", lod: 1, add: [7], remove: [] };

  const changed = withSeam([other], { ...seam, wanted: new Set([2, 10, 3]) });

  expect(changed).toEqual([other, { bone: "head", lod: 0, add: [3, 10], remove: [1] }]);
  expect(withSeam(changed, { ...seam, wanted: seam.found })).toEqual([other]);
});

test.each([
  [bytes.slice(1), rig.bones.length, "does not start with SKN1"],
  [bytes.slice(0, -1), rig.bones.length, "is cut off"],
  [bytes, 2, "names a bone that the rig lacks"],
])("a faulty skin is refused: case %#", (faulty, boneCount, problem) => {
  expect(() => readSkin(faulty.buffer, boneCount)).toThrow(problem);
});

describe("a ragdoll", () => {
  const ragdollOf = (pose: object) => {
    const state: StateRecord = { type: "state", tick: 0, peer: "server", pose };
    return readRagdoll(state, rig, new Space({}), 1);
  };
  const at = (bones: Matrix4[], name: string) =>
    new Vector3()
      .applyMatrix4(entry(bones, indexOf(name)))
      .round()
      .addScalar(0)
      .toArray();
  const isShown = (bones: Matrix4[], name: string) => entry(bones, indexOf(name)).determinant() !== 0;
  /** The chest rests at (30, 0, 62), and the head 15 ahead of it and 23 above. */
  const chestTurnedRight = { chest: [1000, 0, 0, 0, 0, Math.SQRT1_2, Math.SQRT1_2] };

  test("takes unlisted bones along with their parents, and leaves the others animated", () => {
    const bones = withRagdoll(rig, restingBones(rig), ragdollOf({ broken: ["chest"], bones: chestTurnedRight }));

    expect(at(bones, "head")).toEqual([1000, 15, 23]);
    expect(at(bones, "hips")).toEqual([-30, 0, 60]);
  });

  test("without its pawn shows only the pieces that it lists", () => {
    const whole = ragdollAlone(rig, ragdollOf({ bones: chestTurnedRight }));
    const half = ragdollAlone(rig, ragdollOf({ broken: ["chest"], bones: chestTurnedRight }));

    expect(at(whole, "hips")).toEqual([1000, -60, -2]);
    expect(at(half, "head")).toEqual([1000, 15, 23]);
    expect(isShown(half, "hips")).toBe(false);
  });

  test("hides a burst piece as far as the next break, and swaps its seam", () => {
    const ragdoll = ragdollOf({ hidden: ["chest"], broken: ["head", "wing"] });
    const bones = withRagdoll(rig, restingBones(rig), ragdoll);

    expect(["hips", "chest", "foreleg.l", "head"].map((name) => isShown(bones, name))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(ragdoll.broken).toEqual([indexOf("chest"), indexOf("head")]);
  });
});
