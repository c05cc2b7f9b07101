import { expect, test } from "vitest";
import { drawnFrameTimes, STAMPS } from "./frameTrace.js";

const { drawn, waiting } = STAMPS;

function stamp(ms: number, message: string) {
  return { tts: 1000 * ms, args: { data: { message } } };
}

test("a frame that waited for records is left out", () => {
  const trace = [stamp(1, waiting), stamp(11, drawn), stamp(12, waiting), stamp(15, "other"), stamp(32, drawn)];
  expect(drawnFrameTimes(trace)).toEqual([10, 20]);
});

test("a quarter of the frames must be drawn", () => {
  const quarter = [drawn, drawn, waiting, waiting, waiting].map((message, index) => stamp(1 + index, message));
  expect(drawnFrameTimes(quarter)).toEqual([1]);
  expect(() => drawnFrameTimes([...quarter, stamp(6, waiting)])).toThrow("drew only 1 of 5 frames");
});
