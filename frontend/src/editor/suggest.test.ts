import { readFileSync } from "node:fs";
import { Text } from "@codemirror/state";
import { describe, expect, test } from "vitest";
import { rangeOf } from "./errorMark";
import { helpAt, isScenario, suggest } from "./suggest";

const schema = JSON.parse(readFileSync(new URL("../../../docs/scenario.schema.json", import.meta.url), "utf8"));

/** The cursor is at the bar. */
function options(marked: string) {
  return suggest(marked.replace("|", ""), marked.indexOf("|"), { schema, assets: ["map.glb", "a, b.obj"] }).options;
}

const labels = (marked: string): string[] => options(marked).map(({ label }) => label);

describe("completion", () => {
  test.each([
    ["ti|", "ticks"],
    ["pawns:\n  - name: a\n    fe|", "feet"],
    ["pawns:\n- name: a\n  inputs:\n  - tick: 1\n    |", "doubleTap"],
    ["pawns:\n- name: a\n  inputs:\n  - tick: 1\n  |", "orders"],
    ["pawns:\n- name: a\n|", "expect"],
    ["pawns:\n  - |", "name"],
    ["Pawns:\n  # inputs: [\n\n  - Inputs:\n      - {tick: 1, move: [1, 0], |}", "press"],
    ["description: >-\n  Look: [here,\n  and there\nlevel:\n  |", "boxes"],
    ["name: it's {odd\nclients:\n  any name: &link {up: {|", "latencyMs"],
    ['{"pawns": [{"name": "a, }",\n  "fe|', "feet"],
    ["tuning: {roadieRun.h|", "roadieRun.holdTime"],
    ["clients:\n  a:\n    tuning:\n      roadieRun:\n        |", "holdTime"],
    ["expect: [{where: [name=Mantle, fields.a<1], count: {|", "max"],
    ["pawns: [{inputs: [{press: |", "action"],
    ["pawns: [{inputs: [{press: [aim, f|", "fire"],
    ["classes:\n  big:\n    without:\n      - |", "Mantle"],
    ["level:\n  findCover: |", "true"],
  ])("%j offers %s", (marked, label) => {
    expect(labels(marked)).toContain(label);
  });

  test("offers names from anywhere in the text, and the uploads", () => {
    const rest = "\nclients: {one: {}, two: {loss: 1}}\nlevel:\n  props:\n    - name: car # red";
    expect(labels(`pawns:\n  - client: |${rest}`)).toEqual(["one", "two"]);
    expect(labels(`pawns: [{name: rook}]\nexpect: [{entity: |}]${rest}`)).toEqual(["rook", "car"]);
    expect(options("level: {include: |").map(({ insert }) => insert)).toEqual(["map.glb", '"a, b.obj"']);
  });

  test("leaves out keys that are there, and keeps out of comments and texts", () => {
    expect(labels("level:\n  spawns:\n    - {team: a, Feet: [0, 0, 0], |")).toEqual(["yaw"]);
    expect(labels("# ti|")).toEqual([]);
    expect(labels("description: >\n  ti|")).toEqual([]);
    expect(labels("name: my ti|")).toEqual([]);
  });

  test("opens the block that a key needs", () => {
    const inserted = (marked: string, key: string) => options(marked).find(({ label }) => label === key)?.insert;
    expect(inserted("level:\n  b|", "boxes")).toBe("boxes:\n    - ");
    expect(inserted("level: {b|", "boxes")).toBe("boxes: ");
    expect(inserted("le|: {}", "level")).toBe("level");
    expect(inserted('{"l|', "level")).toBe("level");
  });
});

test("help is about the key under the pointer, or the key of the value there", () => {
  const text = "clients:\n  a: {loss: 0.5}";
  const help = { description: "The share of packets that are lost.", facts: "a number from 0 to 1 · default 0" };
  expect(helpAt(text, text.indexOf("oss"), schema)).toEqual({ from: 15, to: 19, help });
  expect(helpAt(text, text.indexOf("5"), schema)?.help).toEqual(help);
  expect(helpAt("nonsense: 1", 2, schema)).toBeUndefined();
});

test("a scenario is told from a level however it was saved", () => {
  expect(["a: 1\r\nTicks: 5\r\n", '{"ticks":5}', "boxes: [{ticks: 1}]"].map(isScenario)).toEqual([true, true, false]);
});

test.each([
  [2, "level: unknown key 'box'; did you mean 'boxes'?", "box"],
  [2, "'min' is missing", "- {boxer: 1, box: 2}"],
  [null, "yard.level, line 9: expected a list", "include: yard.level"],
  [7, "not valid YAML or JSON", "include: yard.level"],
])("the error on line %s, %j, marks %j", (line, message, marked) => {
  const doc = Text.of(["level:", "  - {boxer: 1, box: 2}", "  include: yard.level"]);
  const { from, to } = rangeOf({ line, message }, doc);
  expect(doc.sliceString(from, to)).toBe(marked);
});
