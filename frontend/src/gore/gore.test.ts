import { BoxGeometry, Matrix4, Triangle, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { EventRecord, ShapeRecord } from "../records/types";
import { clipToBox } from "./clip";
import { opacityAt, poolUse } from "./decal";
import { breaksOfLife, jointTree } from "./joints";

function decal(tick: number, endTick: number, fields = {}): ShapeRecord {
  return { type: "shape", peer: "server", shape: "decal", layer: "blood", tick, endTick, fields };
}

function event(name: string, tick: number, joint?: string): EventRecord {
  return { type: "event", peer: "server", name, tick, fields: { joint } };
}

describe("a decal", () => {
  const timing = { fadeIn: 1, lifetime: 2, fadeOut: 4 };

  it("fades in, stays and fades out", () => {
    const opacities = [99, 104, 109, 129, 149, 169].map((tick) => opacityAt(decal(100, 170, timing), tick, 10));
    expect(opacities).toEqual([0, 0.5, 1, 1, 0.5, 0]);
  });

  it("vanishes at once when it is evicted", () => {
    expect([120, 121].map((tick) => opacityAt(decal(100, 120, timing), tick, 10))).toEqual([1, 0]);
  });

  it("ends at the edge of the box that it lies on, and leaves its sides and underside clean", () => {
    // The decal is 40 by 20, and its middle is 5 from the edge of the top face.
    const toDecal = new Matrix4().setPosition(-45, 0, -50);
    const points = clipToBox(new BoxGeometry(100, 100, 100), toDecal, new Vector3(20, 10, 5));
    const triangles = points.flatMap((_, at) =>
      at % 3 === 0 ? [new Triangle().setFromPointsAndIndices(points, at, at + 1, at + 2)] : [],
    );
    expect(triangles.reduce((area, triangle) => area + triangle.getArea(), 0)).toBeCloseTo(25 * 20);
    for (const triangle of triangles) expect(triangle.getNormal(new Vector3()).z).toBeCloseTo(1);
  });
});

it("the pool's use never counts a decal together with the one that evicted it", () => {
  const steps = poolUse([decal(5, 5, { evictedTick: 5 }), decal(5, 20), decal(10, 30)]);
  expect(steps.map(({ tick, value }) => [tick, value])).toEqual([
    [5, 1],
    [10, 2],
    [21, 1],
    [31, 0],
  ]);
});

describe("the joint tree", () => {
  it("shows one life at a time", () => {
    const events = [
      event("goreMeshSwapped", 10),
      event("jointBroken", 10, "Hand"),
      event("jointBroken", 50, "Head"),
      event("goreMeshSwapped", 900),
      event("jointBroken", 900, "Calf"),
    ];
    const jointsAt = (tick: number) => breaksOfLife(events, tick).map(({ fields }) => fields?.joint);
    expect([0, 899, 900].map(jointsAt)).toEqual([["Hand", "Head"], ["Hand", "Head"], ["Calf"]]);
  });

  it("nests a joint under the nearest broken one above it", () => {
    const bones = [
      { name: "Pelvis", parent: -1 },
      { name: "Spine", parent: 0 },
      { name: "Arm", parent: 1 },
      { name: "Hand", parent: 2 },
      { name: "Calf", parent: 0 },
    ];
    const breaks = ["Hand", "Calf", "Spine"].map((joint) => event("jointBroken", 1, joint));
    expect(jointTree(breaks, bones).map(({ joint, depth }) => `${depth} ${joint}`)).toEqual([
      "0 Calf",
      "0 Spine",
      "1 Hand",
    ]);
  });
});
