import { afterEach, expect, test, vi } from "vitest";
import type { Session } from "../api/sessions";
import { contains } from "../core/range";
import { Signal } from "../core/signal";
import { cacheOf, chunkOf } from "../data/testing";
import type { AnyRecord } from "../records/types";
import { Axis } from "./axis";
import { nextRecord, type Records } from "./stepping";
import { bunchesOf } from "./tally";

const EVENTS = [
  { tick: 3, name: "far back" },
  { tick: 50_010, name: "first" },
  { tick: 50_010, name: "second" },
  { tick: 50_020, name: "another's", entity: "pawn" },
  { tick: 99_000, name: "far ahead" },
].map((event) => ({ type: "event", entity: "rook", ...event }));
const HELD = { from: 49_000, to: 51_000 };

const source: Records = {
  cache: cacheOf(chunkOf(1, "event", EVENTS.slice(1, 4))),
  bounds: { from: 0, to: 99_999 },
  session: new Signal({ id: "long" } as Session),
  loader: { has: (_, range) => contains(HELD, range) },
};

afterEach(() => vi.unstubAllGlobals());

test.each([
  [1, 50_000, ["first", "second", "far ahead"]],
  [-1, 50_500, ["second", "first", "far back"]],
] as const)("steps of %d visit each record of a tick, and go on past what is held", async (direction, start, names) => {
  vi.stubGlobal("fetch", async (url: string) => {
    const query = new URLSearchParams(url.split("?")[1]);
    const items = EVENTS.filter(({ tick }) => Number(query.get("from")) <= tick && tick <= Number(query.get("to")));
    return Response.json({ items, next: null });
  });
  const visited: (AnyRecord | undefined)[] = [];
  for (let steps = 0; steps < 4; steps++) {
    const selected = visited.at(-1);
    const from = { tick: selected?.tick ?? start, selected };
    visited.push((await nextRecord(source, { types: ["event"], entity: "rook" }, from, direction))?.record);
  }
  expect(visited.map((record) => record?.name)).toEqual([...names, undefined]);
});

test("100,000 marks are drawn as a bunch every few pixels, and none is left out", () => {
  const ticks = Float64Array.from({ length: 100_000 }, (_, index) => Math.floor(index / 3));
  const bunches = bunchesOf(ticks, new Axis({ start: 0, end: 36_000 }, 1200));
  expect(bunches.length).toBeLessThanOrEqual(400);
  expect(bunches.reduce((sum, { count }) => sum + count, 0)).toBe(100_000);
});
