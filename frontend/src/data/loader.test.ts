import { expect, test } from "vitest";
import { atTick, EVERY_TICK, overlaps } from "../core/range";
import type { RecordType } from "../records/types";
import { digestChunk } from "./digest";
import { type Attention, Loader } from "./loader";
import type { PackedChunk } from "./pack";
import type { Request } from "./protocol";
import { cacheOf, chunkOf } from "./testing";

const RATE = 10;

/** A loader before a store that has one state and one event on every tick, in chunks of a second. */
class Rig {
  readonly cache = cacheOf();
  readonly requests: Request[] = [];
  readonly sentIds: number[] = [];
  readonly attention: Attention;
  readonly loader: Loader;
  private readonly stored: PackedChunk[] = [];
  private served = 0;
  private following: readonly RecordType[] = [];

  constructor(seconds: number, budget: number, live = false) {
    const nothing = { from: 0, to: -1 };
    this.attention = { tick: 0, visible: { from: 0, to: 99 }, bounds: nothing, tickRate: RATE, live };
    const send = (request: Request) => this.requests.push(request);
    this.loader = new Loader(this.cache, () => this.attention, send, budget);
    for (let second = 0; second < seconds; second++) this.store();
    this.announce();
  }

  get weight(): number {
    return this.cache.weightOf(this.stored.map(({ id }) => id));
  }

  store(): void {
    const from = this.attention.bounds.to + 1;
    for (const type of ["state", "event", "move"] as const) {
      const records = Array.from({ length: RATE }, (_, index) => ({ tick: from + index, entity: "rook" }));
      const chunk = chunkOf(this.stored.length + 1, type, records);
      this.stored.push(chunk);
      if (this.following.includes(type)) this.deliver(chunk);
    }
    this.attention.bounds = { from: 0, to: from + RATE - 1 };
  }

  announce(): void {
    this.loader.onSession();
    this.serve();
  }

  disconnect(): void {
    this.following = [];
    this.loader.onClosed();
  }

  look(change: Partial<Attention>): void {
    Object.assign(this.attention, change);
    this.loader.update();
    this.serve();
  }

  private serve(): void {
    for (const limit = this.served + 50; this.served < this.requests.length; this.served++) {
      expect(this.served, "the loader must come to rest").toBeLessThan(limit);
      const request = this.requests[this.served];
      if (request?.type === "follow") this.following = request.types;
      if (!request || request.type === "follow") continue;
      const needed = this.stored.filter((chunk) => request.types.includes(chunk.type) && overlaps(chunk, request));
      for (const chunk of needed.filter(({ id }) => !request.have.includes(id))) {
        if (request.type === "range") this.deliver(chunk);
        else
          this.loader.onDigest(
            digestChunk(chunk.id, [{ record: { tick: chunk.from, entity: "rook" }, completion: false }]),
          );
      }
      const ids = needed.map(({ id }) => id);
      this.loader.onDone(request.request, ids);
    }
  }

  private deliver(chunk: PackedChunk): void {
    this.sentIds.push(chunk.id);
    this.loader.onChunk(chunk);
  }
}

test("sparse records are loaded for the whole session, dense ones only where they are looked at, and none twice", () => {
  const { cache, loader, sentIds } = new Rig(600, Infinity);
  expect(cache.range("event", EVERY_TICK)).toHaveLength(6000);
  expect(cache.range("state", EVERY_TICK)).toHaveLength(100);
  expect(loader.has("state", { from: 0, to: 99 })).toBe(true);
  expect(loader.has("state", atTick(100))).toBe(false);
  expect(new Set(sentIds).size).toBe(sentIds.length);
});

test("a far tick's records are asked for together, with the level before the states", () => {
  const rig = new Rig(600, 60_000);
  const before = rig.requests.length;
  rig.attention.tick = 4503;
  rig.loader.update();
  expect(rig.requests.slice(before)).toMatchObject(
    ["shape", "span", "check", "state"].map((type) => ({
      from: 4500,
      to: 4509,
      types: expect.arrayContaining([type]),
    })),
  );
  expect(rig.loader.hasAll(4503)).toBe(false);
  rig.look({});
  expect(rig.loader.hasAll(4503)).toBe(true);
});

test("a span whose end was never loaded does not last into a far tick", () => {
  const requests: Request[] = [];
  const cache = cacheOf();
  const bounds = { from: 0, to: 9999 };
  const attention = { tick: 0, visible: bounds, bounds, tickRate: RATE, live: false };
  const loader = new Loader(
    cache,
    () => attention,
    (request) => requests.push(request),
  );
  const answer = (spans: number[]): void => {
    for (const asked of requests.splice(0)) {
      if (asked.type === "range") loader.onDone(asked.request, asked.types.includes("span") ? spans : []);
    }
  };
  loader.onSession();
  loader.onChunk(chunkOf(1, "span", [{ tick: 12, id: "a", name: "Evade" }]));
  loader.onChunk(chunkOf(2, "span", [{ tick: 3, id: "b", name: "Endless" }]));
  attention.tick = 5000;
  answer([1, 2]);
  answer([2]);
  expect(cache.range("span", atTick(5000)).map(({ name }) => name)).toEqual(["Endless"]);
});

test("a heavy session's sparse records are held round what is looked at, and further only for a search", () => {
  const wholeWeight = new Rig(600, Infinity).cache.weightOf(Array.from({ length: 600 }, (_, second) => 3 * second + 2));
  const rig = new Rig(600, 5 * wholeWeight);
  expect(rig.loader.isHeavy).toBe(true);
  rig.look({ tick: 3000, visible: { from: 2950, to: 3049 } });
  expect(rig.loader.coverage("event")).toMatchObject({ loaded: { from: 2800, to: 3199 }, fits: true });
  expect(rig.cache.range("event", EVERY_TICK)).toHaveLength(400);
  rig.loader.search({ from: 3000, to: 5999 });
  rig.look({});
  expect(rig.loader.has("event", { from: 3000, to: 5999 })).toBe(true);
});

test("digests cover a range that the cache cannot hold, and follow a live session", () => {
  const rig = new Rig(600, 100_000, true);
  const digests = rig.loader.moveDigests();
  rig.loader.wantMoves(true);
  rig.look({ visible: { from: 0, to: 9999 } });
  expect(rig.loader.coverage("move").fits).toBe(false);
  expect(digests.table("server", "rook").ticks).toHaveLength(600);
  rig.store();
  rig.announce();
  expect(digests.feed).toMatchObject({ loaded: { from: 0, to: 6009 }, fits: true });
  expect(digests.table("server", "rook").ticks).toHaveLength(601);
});

test("playing asks about once a second for states and once for checks, and always has the next tick", () => {
  const rig = new Rig(60, Infinity);
  const before = rig.requests.length;
  for (let tick = 0; tick < 300; tick++) {
    rig.look({ tick });
    expect(rig.cache.stateAt("server", "rook", tick + 1)?.tick).toBe(tick + 1);
  }
  expect(rig.requests.length - before).toBeLessThanOrEqual(2 * 30);
});

test("a session far larger than the cache stays within the budget, and every tick can still be seen", () => {
  const budget = 60_000;
  const rig = new Rig(600, budget);
  for (const tick of [5999, 3000, 17, 4500, 0]) {
    rig.look({ tick, visible: rig.attention.bounds });
    expect(rig.weight).toBeLessThanOrEqual(budget);
    expect(rig.cache.stateAt("server", "rook", tick)?.tick).toBe(tick);
    expect(rig.cache.range("event", atTick(tick))).toHaveLength(1);
    expect(rig.loader.coverage("state").fits).toBe(false);
  }
});

test("a live session's sparse records are pushed, not asked for", () => {
  const rig = new Rig(1, Infinity, true);
  rig.store();
  rig.announce();
  const before = rig.requests.length;
  for (let second = 0; second < 20; second++) {
    rig.store();
    rig.announce();
  }
  expect(rig.requests.slice(before).filter(({ types }) => types.includes("event"))).toEqual([]);
  expect(rig.loader.has("event", rig.attention.bounds)).toBe(true);
  expect(rig.cache.range("event", EVERY_TICK)).toHaveLength(220);
});

test("following a live session for long keeps memory flat, and its first tick can still be seen", () => {
  const budget = 60_000;
  const rig = new Rig(1, budget, true);
  for (let second = 0; second < 300; second++) {
    rig.store();
    rig.announce();
    const { to } = rig.attention.bounds;
    rig.look({ tick: to, visible: { from: to - 99, to } });
    expect(rig.weight).toBeLessThanOrEqual(budget);
  }
  rig.look({ tick: 0 });
  expect(rig.cache.stateAt("server", "rook", 0)).toBeDefined();
  expect(rig.cache.range("event", atTick(0))).toHaveLength(1);
});

test("what was stored while the connection was down is fetched afterwards", () => {
  const rig = new Rig(2, Infinity, true);
  rig.disconnect();
  for (let second = 0; second < 5; second++) rig.store();
  rig.announce();
  rig.store();
  rig.announce();
  expect(rig.cache.range("event", EVERY_TICK)).toHaveLength(80);
  expect(rig.cache.range("state", EVERY_TICK)).toHaveLength(80);
});
