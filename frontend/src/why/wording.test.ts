import { expect, test } from "vitest";
import { headlineOf, interestOf, reasonOf, type Step, stepsOf } from "../records/decision";
import type { DecisionRecord } from "../records/types";
import { spreadLabels } from "../scene/screen";
import { gaugeOf, measureOf } from "./measure";

function decision(keys: object): DecisionRecord {
  return { type: "decision", tick: 0, peer: "server", ...keys };
}

function step(keys: object): Step {
  return stepsOf(decision({ steps: [keys] }))[0] as Step;
}

test.each([
  [{ name: "Mantle", outcome: "refused" }, "Mantle was refused"],
  [{ name: "Roll", outcome: "overrode", fields: { running: "Run" } }, "Roll overrode Run"],
  [{ name: "None", outcome: "started", fields: { running: "Run" } }, "Run ended"],
  [{ name: "None", outcome: "ignored", fields: { running: "Run" } }, "Ending Run was ignored"],
  [{ name: "Find", outcome: "started", fields: { candidates: ["a", { name: "b", chosen: true }] } }, "Find chose b"],
  [{ name: "Dash", outcome: "deferred" }, "Dash: deferred"],
  [{}, "A decision"],
])("the headline of %o is %s", (keys, headline) => {
  expect(headlineOf(decision(keys))).toBe(headline);
});

test("a reason does not repeat its headline", () => {
  const end = { name: "None", outcome: "started", fields: { running: "Run" }, reason: "Run ended: it tired" };
  expect(reasonOf(decision(end))).toBe("it tired");
});

test("a refusal tells most, unless it is replayed", () => {
  const [refused = 0, started = 0, ...quiet] = [
    { outcome: "refused" },
    { outcome: "started" },
    { outcome: "ignored" },
    { outcome: "started", name: "None" },
    { outcome: "refused", fields: { replayed: true } },
  ].map((keys) => interestOf(decision(keys)));
  expect(refused).toBeGreaterThan(started);
  expect(started).toBeGreaterThan(Math.max(...quiet));
});

test("another game's steps may be bare, or no list at all", () => {
  const steps = stepsOf(decision({ steps: ["grounded", null, { checks: "c1", blocker: "wall" }] }));
  expect(steps.map(({ name, passed, checks, blocker }) => [name, passed, checks, blocker])).toEqual([
    ["grounded", undefined, [], undefined],
    ["condition 2", undefined, [], undefined],
    ["condition 3", undefined, [], undefined],
  ]);
  expect(stepsOf(decision({ steps: "none" }))).toEqual([]);
});

test.each([
  [{ passed: false, value: 340, limit: 300, comparison: "<=", unit: "cm" }, "340 cm", "≤ 300 cm"],
  [{ passed: false, value: 300.001, limit: 300, comparison: "<=" }, "300.001", "≤ 300"],
  [{ passed: false, value: "standing", limit: "mid" }, "standing", "mid"],
  [{ passed: true, value: "mid", limit: "mid" }, "mid", undefined],
  [{ passed: false, value: "no", limit: "yes" }, "no", undefined],
  [{ passed: true }, "", undefined],
])("%o found %s and needed %s", (keys, found, needed) => {
  expect(measureOf(step(keys))).toEqual({ found, needed });
});

test("a gauge puts the value on the side of the limit where it is", () => {
  expect(gaugeOf(step({ value: 8, limit: 16, comparison: ">=" }))).toEqual({
    value: 0.4,
    allowedFrom: 0.8,
    allowedTo: 1,
  });
  expect(gaugeOf(step({ value: -4, limit: 4, comparison: "<" }))).toEqual({
    value: 0.1,
    allowedFrom: 0,
    allowedTo: 0.9,
  });
  expect(gaugeOf(step({ value: 0, limit: 0, comparison: "<=" }))?.value).toBe(0);
  expect(gaugeOf(step({ value: "yes", limit: "yes" }))).toBeUndefined();
});

test("labels on one spot stack upward, and a distant one stays", () => {
  const labels = [0, 5, 10, 400].map((x) => ({ x, y: 100, text: "a name" }));
  expect(spreadLabels(labels).map(({ y }) => y)).toEqual([100, 81, 62, 100]);
});

test("a heap of labels keeps the first, and none covers another", () => {
  const heap = [..."abcdefghij"].map((text) => ({ x: 0, y: 200, text }));
  expect(spreadLabels(heap).map(({ text }) => text)).toEqual([..."abcdef"]);
});
