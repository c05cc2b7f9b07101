import { beforeEach, expect, test, vi } from "vitest";
import { fetchRecords } from "../api/recordRange";
import { contains, EVERY_TICK, type TickRange } from "../core/range";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { tickBefore } from "../fork/forkTick";
import type { EventRecord } from "../records/types";
import { Clocks } from "./clocks";
import { cacheOf, chunkOf } from "./testing";
import { wholeRange } from "./wholeReads";

vi.mock("../api/recordRange");

const WANTED = { type: "event", peer: "client1", entity: "rook" } as const;

function correction(tick: number): EventRecord {
  return { ...WANTED, tick, id: `c${tick}`, name: "correction", fields: { group: "c100" } };
}

/** Of its corrections, only the last is loaded. */
function heavySession(isLive = false) {
  const [loaded, bounds] = [
    { from: 4000, to: 6000 },
    { from: 0, to: 6000 },
  ];
  const cache = cacheOf(chunkOf(1, "event", [correction(5000)]));
  const has = (_: string, range: TickRange) => contains(loaded, range);
  const loader = { isHeavy: true, coverage: () => ({ loaded }), has };
  const session = new Signal({ id: "s" });
  const viewer = { cache, loader, session, isLive, bounds, alignment: { bounds }, tickRate: 60 } as unknown as Viewer;
  const ticks = () => wholeRange(viewer, WANTED, EVERY_TICK).value?.map(({ tick }) => tick);
  return { viewer, session, loaded, bounds, ticks };
}

beforeEach(() => {
  const stored = [100, 5000].map(correction);
  vi.mocked(fetchRecords)
    .mockReset()
    .mockImplementation(async (_, { from, to, where }) =>
      stored.filter(({ tick, id }) => from <= tick && tick <= to && (!where || where === `id="${id}"`)),
    );
});

test("there is no answer until it is whole, and then each record is there once, in shown ticks", async () => {
  const { viewer, ticks } = heavySession();
  viewer.cache.align(new Clocks({ client1: 7 }));
  expect(ticks()).toBeUndefined();
  await expect.poll(ticks).toEqual([107, 5007]);
  expect(fetchRecords).toHaveBeenCalledOnce();
});

test("a failure is told, and asked again when the page reconnects", async () => {
  const { viewer, session, ticks } = heavySession();
  vi.mocked(fetchRecords).mockRejectedValueOnce(new Error("Gone"));
  await expect.poll(() => wholeRange(viewer, WANTED, EVERY_TICK)).toEqual({ error: expect.any(String) });
  session.set({ id: "s" });
  await expect.poll(ticks).toEqual([100, 5000]);
});

test("a live session is asked again only when the loaded ticks have left the answer behind", async () => {
  const { loaded, bounds, ticks } = heavySession(true);
  await expect.poll(ticks).toEqual([100, 5000]);
  bounds.to = loaded.to = 9000;
  expect(ticks()).toEqual([100, 5000]);
  loaded.from = 7000;
  expect(ticks()).toBeUndefined();
  await expect.poll(ticks).toEqual([100, 5000]);
  expect(fetchRecords).toHaveBeenCalledTimes(2);
});

test("a fork goes before a group's first correction, though that is not loaded", async () => {
  const { viewer } = heavySession();
  await expect.poll(() => tickBefore(viewer, correction(5000))).toBe(40);
});
