import { expect, test } from "vitest";
import { compareFields, fieldRows } from "./fields";
import { formatSeconds, formatValue } from "./format";

test.each<[unknown, string]>([
  [500000.126, "500000.13"],
  [0.000123456, "0.000123"],
  [-0, "0"],
  [5.3e-8, "≈0"],
  [[1, 2.5, -3], "1, 2.5, -3"],
  [[[1, 2], [3]], "[1, 2], [3]"],
  [null, "null"],
  [undefined, "–"],
  ["<b>", "<b>"],
])("%j reads %s", (value, text) => {
  expect(formatValue(value)).toBe(text);
});

test.each([
  [6.867, "6.87 s"],
  [59.999, "1:00.00"],
  [-66.5, "-1:06.50"],
  [3606, "1:00:06.00"],
])("%d seconds read %s", (seconds, text) => {
  expect(formatSeconds(seconds)).toBe(text);
});

test("rows carry the path that a query would use", () => {
  const rows = fieldRows({ position: [1, 2, 3], fields: { health: 5, input: { move: [1, 0] } } });
  expect(rows.map(({ path, depth }) => `${depth} ${path}`)).toEqual([
    "0 position",
    "0 fields.health",
    "0 fields.input",
    "1 fields.input.move",
  ]);
});

test("a comparison finds differences too small to print, and keys that one side lacks", () => {
  const rows = compareFields(
    { position: [1, 2], physics: "walking" },
    { position: [1, 2.0001], physics: "walking", x: 0 },
  );
  expect(rows.filter(({ differs }) => differs).map(({ path }) => path)).toEqual(["position", "x"]);
});
