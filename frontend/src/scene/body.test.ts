import { expect, test } from "vitest";
import { findsFloorAtPosition } from "../core/footing";
import { Space } from "../core/space";
import { groupOf } from "../data/pack";
import { cacheOf, chunkOf } from "../data/testing";
import type { ShapeRecord, StateRecord } from "../records/types";
import { centred, extentOf, feetOf } from "./body";

const metres = () => new Space({ units: "m", up: "y", handed: "right" });
const HERO: StateRecord = { type: "state", tick: 0, peer: "server", entity: "hero", position: [1, 2, 3] };

test("a body without an extent is a person, round its position or on it", () => {
  const space = metres();
  expect(feetOf(space, HERO).y).toBeCloseTo(2 - 0.88);
  space.standsOnPosition = true;
  expect(feetOf(space, HERO).y).toBe(2);
  expect(centred(space, HERO).position?.[1]).toBeCloseTo(2.88);
  expect(feetOf(space, centred(space, HERO)).y).toBeCloseTo(2);
  expect(feetOf(space, { ...HERO, extent: [0.3, 0.3, 1] }).y).toBe(1);
});

test("a floor found at the position says that it is the feet", () => {
  const withFloorAt = (y: number) => {
    const check = { ...HERO, hits: [{ location: [1, y, 3], normal: [0, 1, 0] }] };
    return findsFloorAtPosition(cacheOf(chunkOf(1, "state", [{ ...HERO }]), chunkOf(2, "check", [check])), metres());
  };
  expect([1.98, 1.1].map(withFloorAt)).toEqual([true, false]);
});

test("a game in a plane leaves out z", () => {
  const flat = { ...HERO, ...JSON.parse('{"position": [1, 2], "shape": "box", "extent": [0.25, 0.5]}') };
  expect(extentOf(metres(), flat)).toEqual([0.25, 0.5, 0.25]);
  expect(feetOf(metres(), flat).toArray()).toEqual([1, 1.5, 0]);
});

test("solids that are nobody's and never end are the level", () => {
  const box: ShapeRecord = { type: "shape", tick: 0, peer: "server", shape: "box" };
  const changes = [{}, { shape: "mesh" }, { shape: "line" }, { entity: "hero" }, { endTick: 5 }, { layer: "nav" }];
  const layers = changes.map((change) => groupOf({ ...box, ...change }));
  expect(layers).toEqual(["level", "level", "shapes", "shapes", "shapes", "nav"]);
});
