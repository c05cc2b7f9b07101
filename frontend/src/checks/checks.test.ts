import { expect, test } from "vitest";
import type { CheckRecord } from "../records/types";
import { checkOf } from "./probe";
import { filtered, type Layout, linesOf, NO_FILTER, serviceFilter } from "./table";

const CHECKS: CheckRecord[] = [
  { name: "move", entity: "bot10", shape: "capsule", hits: [] },
  { name: "floor", entity: "bot2", shape: "capsule", hits: [{ actor: "world" }] },
  { name: "floor", entity: "bot10", shape: "capsule", hits: [{ startedInside: true }] },
  {},
].map((keys, tick) => ({ type: "check", tick, peer: "server", ...keys }));

function shown(layout: Partial<Layout>, open: string[] = []): (string | number)[] {
  return linesOf(CHECKS, { group: "none", sort: "tick", descending: false, ...layout }, new Set(open)).map((line) =>
    "check" in line ? line.check.tick : `${line.group.name} ${line.group.hits}/${line.group.checks.length}`,
  );
}

test("sorting keeps ties in tick order, and numbers in names in theirs", () => {
  expect(shown({ sort: "asker" })).toEqual([3, 1, 0, 2]);
  expect(shown({ sort: "asker", descending: true })).toEqual([0, 2, 1, 3]);
  expect(shown({ descending: true })).toEqual([3, 2, 1, 0]);
});

test("the largest group is first, and only an open one lists its checks", () => {
  expect(shown({ group: "purpose" }, ["floor"])).toEqual(["floor 2/2", 1, 2, "(none) 0/1", "move 0/1"]);
  expect(shown({ group: "result", sort: "result" })).toEqual(["hit 1/1", "inside 1/1", "miss 0/2"]);
});

test("every filter must hold, and an absent key has its default", () => {
  const ticks = (filter: object) => filtered(CHECKS, { ...NO_FILTER, ...filter }).map(({ tick }) => tick);
  expect(ticks({ purpose: "floor", asker: "bot10" })).toEqual([2]);
  expect(ticks({ shape: "line", asker: "(none)", result: "miss" })).toEqual([3]);
});

test("the service is asked only what it can answer, with names as text", () => {
  expect(serviceFilter({ purpose: 'say "1\\2"', asker: "(none)", shape: "line", result: "miss" })).toEqual({
    entity: undefined,
    where: ['name="say \\"1\\\\2\\""', "hits.count=0"],
  });
});

test("a probe's capsule is round and no shorter than it is wide", () => {
  const [start, end] = [[0, 0, 0] as const, [1, 0, 0] as const];
  const capsule = checkOf({ shape: "capsule", start, end, extent: [30, 5, 10], flags: [], entity: "" }, 0, "server");
  expect(capsule.extent).toEqual([30, 30, 30]);
});
