import { expect, test } from "vitest";
import { panWindow, revealTick, ticksIn, wholeWindow, zoomWindow } from "./timeWindow";

const limits = wholeWindow({ from: 0, to: 999 });
const window = { start: 100, end: 300 };

test("zooming keeps the anchor where it is on screen", () => {
  expect(zoomWindow(window, 150, 0.5, limits)).toEqual({ start: 125, end: 225 });
});

test("zooming stops at eight ticks, without drifting, and at the whole session", () => {
  expect(zoomWindow(window, 150, 1e-9, limits)).toEqual({ start: 148, end: 156 });
  expect(zoomWindow(window, 150, 1e9, limits)).toEqual({ start: 0, end: 1000 });
});

test("panning stops at either end and keeps the width", () => {
  expect(panWindow(window, -500, limits)).toEqual({ start: 0, end: 200 });
  expect(panWindow(window, 5000, limits)).toEqual({ start: 800, end: 1000 });
});

test("a window moves only for a tick that it does not show", () => {
  expect(revealTick(window, 299, 0.5, limits)).toBe(window);
  expect(revealTick(window, 300, 0.5, limits)).toEqual({ start: 200.5, end: 400.5 });
});

test("a tick that shows in part counts as shown", () => {
  expect(ticksIn({ start: -0.5, end: 10.2 })).toEqual({ from: -1, to: 10 });
});
