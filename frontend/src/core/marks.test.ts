import { expect, test } from "vitest";
import { type Mark, targetsAt } from "./marks";

const line = (x: number, target: string, rank = 0): Mark<string> => ({
  from: { x, y: 0 },
  to: { x, y: 40 },
  reach: 5,
  rank,
  target,
});

test("the nearest mark comes first, and one out of reach not at all", () => {
  expect(targetsAt([line(0, "far"), line(6, "near"), line(11, "out")], { x: 5, y: 20 })).toEqual(["near", "far"]);
  expect(targetsAt([line(0, "line")], { x: 0, y: 46 })).toEqual([]);
});

test("a rare mark wins over a nearer common one, and a target is named once", () => {
  const marks = [line(5, "acked"), line(9, "corrected", 2), line(8, "corrected")];
  expect(targetsAt(marks, { x: 5, y: 20 })).toEqual(["corrected", "acked"]);
});
