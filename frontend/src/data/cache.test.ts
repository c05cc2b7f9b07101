import { describe, expect, test } from "vitest";
import { atTick, EVERY_TICK } from "../core/range";
import { addressOf } from "./stream";
import { cacheOf, chunkOf } from "./testing";

const state = (tick: number, extra: object = {}) => ({ tick, entity: "rook", ...extra });

describe("latest-at", () => {
  test("a state holds until the next, and a removal ends the entity until it comes back", () => {
    const cache = cacheOf(chunkOf(1, "state", [state(-4), state(8), state(12, { removed: true }), state(20)]));
    const ticks = [-5, -4, 7, 8, 11, 12, 19, 20, 1000];
    expect(ticks.map((tick) => cache.stateAt("server", "rook", tick)?.tick)).toEqual([
      ...[undefined, -4, -4, 8, 8],
      ...[undefined, undefined, 20, 20],
    ]);
  });

  test("late states are found in chunks that overlap, whatever order they came in", () => {
    const cache = cacheOf(chunkOf(2, "state", [state(5)]), chunkOf(1, "state", [state(9), state(0)]));
    expect([4, 5, 8, 9].map((tick) => cache.stateAt("server", "rook", tick)?.tick)).toEqual([0, 5, 5, 9]);
  });

  test("of two states on one tick, the one stored last holds", () => {
    const cache = cacheOf(chunkOf(2, "state", [state(3, { yaw: 2 })]), chunkOf(1, "state", [state(3, { yaw: 1 })]));
    expect(cache.stateAt("server", "rook", 3)?.yaw).toBe(2);
  });

  test("each peer has its own world", () => {
    const cache = cacheOf(chunkOf(1, "state", [state(0), state(0, { peer: "client1", entity: "wren" })]));
    expect(cache.statesAt("client1", 0).map(({ entity }) => entity)).toEqual(["wren"]);
    expect(cache.statesAt("server", 0).map(({ entity }) => entity)).toEqual(["rook"]);
  });

  test("a history begins with the state that still holds", () => {
    const cache = cacheOf(chunkOf(1, "state", [state(0), state(4), state(8), state(12)]));
    expect(cache.history("server", "rook", { from: 5, to: 11 }).map(({ tick }) => tick)).toEqual([4, 8]);
  });
});

describe("range", () => {
  test("both ends count, and records of several entities come in tick order", () => {
    const events = [3, 4, 5, 6, 7].map((tick) => ({ tick, entity: tick % 2 ? "rook" : "wren" }));
    const found = cacheOf(chunkOf(1, "event", events)).range("event", { from: 4, to: 6 });
    expect(found.map(({ tick }) => tick)).toEqual([4, 5, 6]);
  });

  test("spans match by overlap, and an open one lasts for ever", () => {
    const spans = [
      { tick: 0, endTick: 9, name: "before" },
      { tick: 1, name: "open" },
      { tick: 2, endTick: 10, name: "reaches in" },
      { tick: 21, endTick: 30, name: "after" },
    ];
    const found = cacheOf(chunkOf(1, "span", spans)).range("span", { from: 10, to: 20 });
    expect(found.map(({ name }) => name)).toEqual(["open", "reaches in"]);
  });

  test("a chunk that comes twice counts once", () => {
    const cache = cacheOf(chunkOf(1, "event", [{ tick: 0 }]), chunkOf(1, "event", [{ tick: 0 }]));
    expect(cache.range("event", EVERY_TICK)).toHaveLength(1);
  });
});

describe("completions", () => {
  const sent = chunkOf(1, "move", [{ tick: 5, id: "m", entity: "rook", seq: 7, fields: { client: 1, note: "a" } }]);
  const first = chunkOf(2, "move", [], [{ tick: 5, id: "m", outcome: "lost", fields: { server: 2, note: "b" } }]);
  const second = chunkOf(3, "move", [], [{ tick: 5, id: "m", outcome: "corrected" }]);

  test.each([
    [sent, first, second],
    [second, first, sent],
    [second, sent, first],
  ])("later keys overwrite and fields merge in the order of storing, not of arrival (%#)", (...chunks) => {
    const cache = cacheOf();
    for (const chunk of chunks) {
      cache.add(chunk);
      cache.range("move", EVERY_TICK);
    }
    expect(cache.range("move", EVERY_TICK, { entity: "rook" })).toMatchObject([
      { tick: 5, seq: 7, outcome: "corrected", fields: { client: 1, server: 2, note: "b" } },
    ]);
  });

  test("an id is another record on another peer", () => {
    const cache = cacheOf(sent, chunkOf(2, "move", [], [{ tick: 5, id: "m", peer: "client1", outcome: "lost" }]));
    expect(cache.range("move", EVERY_TICK).map(({ outcome }) => outcome)).toEqual([undefined]);
  });

  test("a span's end can be set and then moved later", () => {
    const cache = cacheOf(chunkOf(1, "span", [{ tick: 0, id: "s" }], [{ tick: 0, id: "s", endTick: 4 }]));
    expect(cache.range("span", atTick(8))).toHaveLength(0);
    cache.add(chunkOf(2, "span", [], [{ tick: 0, id: "s", endTick: 9 }]));
    expect(cache.range("span", atTick(8))).toHaveLength(1);
  });

  test("an end that was moved later counts even if it arrives before its span is read", () => {
    const [span, moved] = [
      chunkOf(1, "span", [{ tick: 0, id: "s", endTick: 4 }]),
      chunkOf(2, "span", [], [{ tick: 0, id: "s", endTick: 9 }]),
    ];
    expect(cacheOf(moved, span).range("span", atTick(8))).toHaveLength(1);
    expect(cacheOf(span, moved).range("span", atTick(8))).toHaveLength(1);
  });

  test("a selected record keeps its address and shows its completion", () => {
    const cache = cacheOf(sent);
    const selected = cache.range("move", EVERY_TICK);
    cache.add(first);
    const current = selected.map((move) => cache.current(move));
    expect(current.map(({ outcome }) => outcome)).toEqual(["lost"]);
    expect(current.map(addressOf)).toEqual(selected.map(addressOf));
  });
});

test("a cause is looked up on the record's own peer", () => {
  const moves = ["client1", "client2"].map((peer, seq) => ({ tick: 1, id: "m", peer, seq }));
  const cause = cacheOf(chunkOf(1, "move", moves)).withId("client2", "m");
  expect(cause).toMatchObject({ seq: 1 });
});

test("trimming evicts what was needed longest ago, never what is needed now, and remembers the streams", () => {
  const chunks = [1, 2, 3].map((id) => chunkOf(id, "event", [{ tick: id, entity: `e${id}` }]));
  const cache = cacheOf(...chunks);
  const held = () => cache.range("event", EVERY_TICK).map(({ tick }) => tick);
  cache.trim(new Set([1]), Infinity);
  cache.trim(new Set(), cache.weightOf([1, 3]));
  expect(held()).toEqual([1, 3]);
  cache.trim(new Set([3]), 0);
  expect(held()).toEqual([3]);
  expect(cache.streams("event")).toHaveLength(3);
});

test("minor entities are forgotten with their records, so any number of them takes no lasting memory", () => {
  const cache = cacheOf();
  for (let id = 1; id <= 100; id++) {
    const grenade = { tick: id, entity: `grenade${id}`, fields: { kind: "grenade" } };
    cache.add(chunkOf(id, "state", [grenade, ...(id === 1 ? [{ tick: 1, entity: "rook" }] : [])]));
    cache.add(chunkOf(1000 + id, "check", [{ tick: id, entity: `grenade${id}` }]));
    cache.trim(new Set([id, 1000 + id]), 0);
  }
  expect(cache.streams("check").map(({ entity }) => entity)).toEqual(["grenade100"]);
  expect(cache.streams("state").map(({ entity }) => entity)).toEqual(["rook", "grenade100"]);
});

test("what is worked out from a type's records is kept until those change", () => {
  const cache = cacheOf(chunkOf(1, "event", [{ tick: 1 }]));
  const held = () => cache.derive("event", ["held"], () => cache.range("event", EVERY_TICK));
  const first = held();
  cache.add(chunkOf(2, "state", [{ tick: 1 }]));
  expect(held()).toBe(first);
  cache.add(chunkOf(3, "event", [{ tick: 2 }]));
  expect(held()).toHaveLength(2);
  cache.trim(new Set([3]), 0);
  expect(held()).toHaveLength(1);
});
