import { expect, test } from "vitest";
import type { Bucket } from "../../api/series";
import { Axis } from "../axis";
import { scaleOf } from "./draw";
import { changesOf, perPixel, stretchesOf } from "./stretches";

const bucket = (tick: number, value: number | null): Bucket => ({
  tick,
  count: value === null ? 0 : 1,
  min: value,
  max: value,
  last: value,
});
const door = { peer: "server", before: 5, buckets: [bucket(10, 7), bucket(11, 7), bucket(20, null), bucket(30, 9)] };

function shown(from: number, to: number, holds: boolean) {
  const stretches = stretchesOf([{ from, to, step: 1, peers: [door] }], holds).get("server");
  return stretches?.map((stretch) => `${stretch.from}-${stretch.to}: ${stretch.last}`);
}

test("a state's value holds until the next state, and an event's is on its tick alone", () => {
  expect(shown(0, 39, true)).toEqual(["0-9: 5", "10-10: 7", "11-11: 7", "12-19: 7", "30-30: 9", "31-39: 9"]);
  expect(shown(15, 16, true)).toEqual(["15-16: 7"]);
  expect(shown(0, 29, false)).toEqual(["10-10: 7", "11-11: 7"]);
});

test("a step along a plot stops where the value changes", () => {
  expect(changesOf(door, true)).toEqual([10, 20, 30]);
  expect(changesOf(door, false)).toEqual([10, 11, 30]);
});

test("a million points are drawn as one stretch a pixel, which keeps a spike and a dip of one tick", () => {
  const stretches = Array.from({ length: 1_000_000 }, (_, tick) => {
    const value = tick === 432_100 ? 99 : tick === 5000 ? -7 : 1;
    return { from: tick, to: tick, min: value, max: value, last: value };
  });
  const pixels = perPixel(stretches, new Axis({ start: 0, end: 1_000_000 }, 1000));
  expect(pixels).toHaveLength(1000);
  expect([pixels[5]?.min, pixels[432]?.max]).toEqual([-7, 99]);
  expect(pixels.filter(({ min, max }) => min !== max)).toHaveLength(2);
});

test.each([
  [100, 600, 0, 600],
  [1000, 1010, 1000, 1010],
  [-1010, -1000, -1010, -1000],
  [600, 600, 0, 600],
  [-3, -3, -3, 0],
  [0, 0, 0, 1],
  [1.9999999, 2.0000001, 0, 2.0000001],
])("values from %d to %d are drawn on a scale from %d to %d", (min, max, low, high) => {
  const stretches = [{ from: 0, to: 0, min, max, last: max }];
  expect(scaleOf([{ color: "", factor: 1, stretches }])).toEqual({ low, high });
});
