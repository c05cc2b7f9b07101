import { expect, test } from "vitest";
import type { AnyRecord } from "../records/types";
import { isMet, propose, toYaml } from "./entry";

const refusal: AnyRecord = {
  type: "decision",
  tick: 70,
  peer: "server",
  entity: "null",
  id: "d70.0",
  name: "Mantle",
  outcome: "refused",
  reason: 'blocked by "beam", at \\ 40',
  fields: { seq: 70 },
};

test("proposes what happened and to whom, and leaves figures to be chosen", () => {
  const entry = propose(refusal, true);
  expect(toYaml(entry)).toBe('- {type: decision, peer: server, entity: "null", where: [name=Mantle, outcome=refused]}');
  expect(entry.conditions.filter(({ on }) => !on).map(({ text }) => text)).toEqual([
    'reason="blocked by \\"beam\\", at \\\\ 40"',
    "fields.seq=70",
  ]);
});

test("asks for an entity that the scenario does not name with a condition", () => {
  expect(toYaml(propose({ type: "state", tick: 0, peer: "server", entity: "rook/arm" }, false))).toBe(
    '- {type: state, peer: server, where: ["entity=\\"rook/arm\\""]}',
  );
});

test.each([
  ["0", "0", "count: 0", [true, false, false]],
  ["", "1", "count: {max: 1}", [true, true, false]],
  ["2", "", "count: {min: 2}", [false, false, true]],
  ["1", "2", "count: {min: 1, max: 2}", [false, true, true]],
])("writes and tests the bounds %s to %s", (min, max, written, met) => {
  const entry = { type: "event", conditions: [], from: "5", to: "", min, max };
  expect(toYaml(entry)).toBe(`- {type: event, from: 5, ${written}}`);
  expect([0, 1, 2].map((matches) => isMet(entry, matches))).toEqual(met);
});
