import { describe, expect, test } from "vitest";
import { EVERY_TICK } from "../core/range";
import type { RecordCache } from "../data/cache";
import { cacheOf, chunkOf } from "../data/testing";
import type { AnyRecord, RecordOf, RecordType } from "../records/types";
import { obstacleOf } from "./blocker";
import { chainOf, checksOf, twinsOf } from "./links";
import { nextRefusal, nextTransition, parentsOf, transitionsOf } from "./transitions";

function holding(records: Partial<Record<RecordType, object[]>>): RecordCache {
  return cacheOf(...Object.entries(records).map(([type, rows], index) => chunkOf(index, type as RecordType, rows)));
}

function get<T extends RecordType>(cache: RecordCache, type: T, id: string): RecordOf<T> {
  const record = cache.range(type, EVERY_TICK).find((other) => other.id === id);
  if (!record) throw new Error(`No ${type} ${id}`);
  return record;
}

const ids = (records: readonly AnyRecord[]) => records.map(({ id }) => id);

describe("links", () => {
  test("a decision's checks are those of its peer that it caused or names", () => {
    const cache = holding({
      decision: [{ tick: 5, id: "d", steps: [{ checks: ["named"] }] }, { tick: 5 }],
      check: [
        { tick: 5, id: "caused", cause: "d" },
        { tick: 5, id: "named" },
        { tick: 5, id: "routine" },
        { tick: 5, id: "elsewhere", cause: "d", peer: "client1" },
      ],
    });
    const found = cache.range("decision", EVERY_TICK).map((decision) => ids(checksOf(cache, decision)));
    expect(found).toEqual([["caused", "named"], []]);
  });

  test("a twin is the other peer's first-hand decision of the same move and turn", () => {
    const made = (id: string, peer: string, tick: number, fields: object) => ({ id, peer, tick, name: "Roll", fields });
    const cache = holding({
      decision: [
        made("c1", "client1", 10, { seq: 10 }),
        made("c2", "client1", 10, { seq: 10 }),
        made("again", "client1", 20, { seq: 10, replayed: true }),
        made("earlier", "server", 10, { seq: 7 }),
        made("s1", "server", 13, { seq: 10 }),
        made("s2", "server", 13, { seq: 10 }),
      ],
    });
    const twins = (id: string) => ids(twinsOf(cache, get(cache, "decision", id)));
    expect(["c2", "s1", "again", "earlier"].map(twins)).toEqual([["s2"], ["c1"], ["s1"], []]);
  });

  test("a chain is the same from any of its links, and a loop of causes ends", () => {
    const cache = holding({
      decision: [{ tick: 1, id: "d" }],
      event: [
        { tick: 1, id: "b", cause: "a" },
        { tick: 1, id: "a", cause: "d" },
        { tick: 9, id: "c", cause: "b" },
        { tick: 1, id: "x", cause: "y" },
        { tick: 1, id: "y", cause: "x" },
      ],
    });
    for (const link of [get(cache, "decision", "d"), get(cache, "event", "b"), get(cache, "event", "c")]) {
      expect(ids(chainOf(cache, link))).toEqual(["d", "a", "b", "c"]);
    }
    expect(ids(chainOf(cache, get(cache, "event", "x"))).sort()).toEqual(["x", "y"]);
  });
});

describe("transitions", () => {
  const cache = holding({
    span: [
      { id: "vault", track: "move", tick: 10, endTick: 29 },
      { id: "jump", track: "phase", cause: "vault", tick: 10, endTick: 19 },
      { id: "run", track: "move", cause: "vault", tick: 30, endTick: 49 },
      { id: "open", track: "move", tick: 60 },
    ],
    decision: [
      { id: "first", tick: 5, outcome: "refused" },
      { id: "second", tick: 5, outcome: "refused" },
      { id: "replayed", tick: 7, outcome: "refused", fields: { replayed: true } },
      { id: "fine", tick: 8, outcome: "started" },
      { id: "third", tick: 9, outcome: "refused", peer: "client1" },
    ],
  });

  test("only a span of another track is a phase of its cause", () => {
    expect([...parentsOf(cache.range("span", EVERY_TICK))].map(ids)).toEqual([["jump", "vault"]]);
  });

  test("an end and a start on one tick are one transition, and an open span has no end", () => {
    const moves = cache.range("span", EVERY_TICK).filter(({ track }) => track === "move");
    expect(transitionsOf(moves).map(({ tick, ended, started }) => [tick, ended?.id, started?.id])).toEqual([
      [10, undefined, "vault"],
      [30, "vault", "run"],
      [50, "run", undefined],
      [60, undefined, "open"],
    ]);
  });

  test("jumps skip phases and stop at the ends", () => {
    expect([0, 10, 59, 60].map((tick) => nextTransition(cache, {}, tick, 1)?.tick)).toEqual([10, 30, 60, undefined]);
    expect([10, 30, 31].map((tick) => nextTransition(cache, {}, tick, -1)?.tick)).toEqual([undefined, 10, 30]);
  });

  test("jumps visit each refusal of a tick, on any peer, but no replayed one", () => {
    const following = (id: string, tick: number) => nextRefusal(cache, get(cache, "decision", id), tick, 1)?.id;
    expect(nextRefusal(cache, undefined, 5, 1)?.id).toBe("first");
    expect([following("first", 5), following("second", 5), following("third", 9)]).toEqual([
      "second",
      "third",
      undefined,
    ]);
    expect(following("third", 0)).toBe("first");
    expect(nextRefusal(cache, undefined, 8, -1)?.id).toBe("second");
  });
});

describe("a blocker", () => {
  const reserved = [{ name: "reserved end", position: [1, 2, 3], extent: [4, 4, 5] }];
  const cache = holding({
    decision: [{ tick: 5, id: "d", peer: "client1" }],
    shape: [
      { tick: 0, id: "cover", name: "beam", layer: "cover" },
      { tick: 0, id: "near", name: "beam", layer: "level", fields: { levelIndex: 0 } },
      { tick: 0, id: "far", name: "beam", layer: "level", fields: { levelIndex: 1 } },
      { tick: 0, id: "cave", name: "cave", layer: "level", shape: "mesh", fields: { levelIndex: 2 } },
    ],
    state: [
      { tick: 4, peer: "client1", entity: "rook", reserved },
      { tick: 5, peer: "client1", entity: "rook", id: "rook" },
    ],
  });
  const find = (blocker: object) => obstacleOf(cache, get(cache, "decision", "d"), blocker);

  test.each([
    [{ actor: "world", component: "beam", levelIndex: 1, item: 1 }, "beam", "far", undefined],
    [{ component: "beam" }, "beam", "near", undefined],
    [{ actor: "world", component: "cave", levelIndex: 2, item: 7 }, "cave, triangle 7", "cave", 7],
    [{ actor: "rook", component: "capsule" }, "rook", "rook", undefined],
    [{ actor: "stranger" }, "stranger", undefined, undefined],
  ])("%o is %s", (blocker, ...expected) => {
    const { label, body, triangle } = find(blocker);
    expect([label, body?.id, triangle]).toEqual(expected);
  });

  test("may be a place that was reserved until this tick", () => {
    expect(find({ actor: "rook", component: "reserved end" })).toMatchObject({
      label: "rook's reserved end",
      body: { shape: "cylinder", position: [1, 2, 3], extent: [4, 4, 5] },
    });
  });
});
