import { expect, test } from "vitest";
import { Axis } from "./axis";

test("a tick fills its cell, and a pixel past either edge gives the last tick that shows", () => {
  const axis = new Axis({ start: -10, end: 90 }, 1000);
  expect([axis.left(0), axis.centre(0), axis.left(1)]).toEqual([100, 105, 110]);
  expect([-50, 99, 100, 109, 5000].map((x) => axis.tickAt(x))).toEqual([-10, -1, 0, 0, 89]);
  expect(axis.every(30).map(Math.abs)).toEqual([0, 30, 60]);
});

test.each([
  [8, 60, 1],
  [200, 60, 30],
  [200, 64, 32],
  [600, 60, 60],
  [36_000, 60, 3600],
  [2000, 66.67, 335],
  [1e9, 60, 216e6],
])("%d ticks at %d Hz are labelled every %d", (end, tickRate, step) => {
  expect(new Axis({ start: 0, end }, 1000).roundStep(100, tickRate)).toBe(step);
});
