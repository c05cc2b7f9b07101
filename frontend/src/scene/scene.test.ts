import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { Space } from "../core/space";
import type { StateRecord } from "../records/types";
import { playerFov, playerViewpoint } from "./camera/player";
import { Viewpoint } from "./camera/viewpoint";
import { Cut } from "./cut";
import { type Heat, withPage } from "./heat/heat";
import { MAX_SEGMENTS } from "./lineBatch";
import { spanOf } from "./measure";
import { Pen } from "./pen";

const near = (vector: Vector3) => vector.toArray().map((part) => Math.round(part * 1000) / 1000 + 0);

describe("the player's camera", () => {
  const pawn = (fields: StateRecord["fields"]): StateRecord => ({
    ...{ type: "state", tick: 0, peer: "server", position: [1000, 0, 80], extent: [30, 30, 80], yaw: 0 },
    fields,
  });
  const inRecording = (space: Space, vector: Vector3) => near(vector.applyMatrix4(space.toScene.clone().invert()));

  test("is behind the right shoulder along the view, and behind the left when mirrored", () => {
    const space = new Space({});
    expect(inRecording(space, playerViewpoint(space, pawn({ viewYaw: 90 })).eye)).toEqual([945, -230, 155]);
    expect(inRecording(space, playerViewpoint(space, pawn({ mirrored: true })).eye)).toEqual([770, -55, 155]);
  });

  test("looks toward +Y at a yaw of 90 whichever the handedness, and up at a positive pitch", () => {
    const space = new Space({ units: "m", handed: "right" });
    const { ahead } = playerViewpoint(space, pawn({ viewYaw: 90, viewPitch: 30 }));
    expect(inRecording(space, ahead)).toEqual([0, 0.866, 0.5]);
  });

  test("spans the recorded field of view across the picture", () => {
    expect(playerFov(pawn({ fov: 90 }), Math.sqrt(3))).toBeCloseTo(60);
  });
});

test("looking round keeps the eye where it is, and a viewpoint survives its numbers", () => {
  const view = new Viewpoint().look(new Vector3(0, 2, 0), new Vector3(4, 2, 0));
  view.lookAround(90, 0);
  const copy = new Viewpoint();
  copy.setNumbers(view.toNumbers());
  expect([near(copy.eye), near(copy.target)]).toEqual([
    [0, 2, 0],
    [0, 2, 4],
  ]);
});

test("a measure splits along the recording's own up axis", () => {
  expect(spanOf(new Space({ up: "y" }), [0, 12, 0], [3, 0, 4])).toEqual({ length: 13, level: 5, rise: -12 });
});

test("the cut spares low cover and what is behind the target, but not a wall in front or a roof", () => {
  const cut = new Cut();
  cut.lookFrom(new Vector3(-8, 4, 0));
  cut.openHole(new Vector3(0, 0.8, 0));
  cut.sliceAt(2, false);
  const waistHigh = new Vector3(-1.5, 0.9, 0);
  expect([cut.removes(waistHigh, "low"), cut.removes(waistHigh, "wall")]).toEqual([false, true]);
  const overhead = new Vector3(5, 3, 0);
  expect([cut.removes(overhead, "wall"), cut.removes(overhead, "mesh")]).toEqual([false, true]);
});

test("lines past the limit are reported, also when a kept pen drew them", () => {
  const [frame, kept] = [new Pen(new Space({})), new Pen(new Space({}))];
  kept.segments(Array(2 * (MAX_SEGMENTS + 3)).fill(new Vector3()), undefined, { color: "red" });
  frame.include(kept);
  expect(frame.omissions).toEqual(["3 lines not drawn: turn a layer off"]);
  frame.begin();
  expect(frame.omissions).toEqual([]);
});

describe("a heat map", () => {
  test("adds up its pages, and keeps each cell's first record", () => {
    const cell = (x: number, count: number, height: number, tick: number) => ({
      ...{ index: [x, 0, 0], peer: "server", entity: null },
      ...{ count, height, tick },
    });
    const empty: Heat = { size: 100, cells: [], placed: 0, unplaced: 0, status: "counting" };
    const first = withPage(empty, { cells: [cell(1, 2, 0, 5), cell(2, 1, 0, 6)], unplaced: 1, lastTick: 9, next: "n" });
    expect(first.status).toBe("counting");
    expect(withPage(first, { cells: [cell(2, 3, 40, 12)], unplaced: 2, lastTick: 20, next: null })).toEqual({
      ...{ size: 100, placed: 6, unplaced: 3, status: "whole", reached: 20 },
      cells: [cell(2, 4, 30, 6), cell(1, 2, 0, 5)],
    });
  });
});
