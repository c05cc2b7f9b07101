import { expect, test } from "vitest";
import type { Bucket } from "../api/series";
import { lengthOf, type TickRange } from "../core/range";
import { type Pieces, SeriesStore, stepFor } from "./series";

const QUERY = { type: "state", path: "fields.heat" } as const;
const SPIKE = 654_321;

/** A store before a session whose value is 1, but for one spike. */
class Rig {
  readonly asked: TickRange[] = [];
  readonly store: SeriesStore;
  live = false;
  failure: string | undefined;

  constructor(
    public last: number,
    budget?: number,
  ) {
    this.store = new SeriesStore(
      {
        bounds: () => ({ from: 0, to: this.last }),
        tickRate: () => 60,
        isLive: () => this.live,
        isReachable: () => true,
        fetch: async (_, { from, to, step }) => {
          this.asked.push({ from, to });
          if (this.failure) throw new Error(this.failure);
          const buckets = Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index): Bucket => {
            const tick = from + index * step;
            const count = Math.min(step, to - tick + 1);
            return { tick, count, min: 1, max: tick <= SPIKE && SPIKE < tick + count ? 99 : 1, last: 1 };
          });
          return [{ peer: "server", before: null, buckets }];
        },
      },
      budget,
    );
  }

  /** Reads as a track does: again after each answer. */
  async show(range: TickRange, step: number): Promise<Pieces> {
    for (let reads = 0; reads < 100; reads++) {
      const before = this.asked.length;
      const found = this.store.read(QUERY, range, step);
      if (this.asked.length === before) return found;
      await new Promise<void>((resume) => {
        const stop = this.store.revision.subscribe(() => resume(stop()));
      });
    }
    throw new Error("The store never came to rest");
  }
}

const bucketsOf = ({ pieces }: Pieces) => pieces.flatMap(({ peers }) => peers.flatMap(({ buckets }) => buckets));

test("a million points come as a few buckets a pixel, with their spike", async () => {
  const rig = new Rig(999_999);
  const found = await rig.show({ from: 0, to: 999_999 }, stepFor(1_000_000 / 1200));
  expect(found.gaps).toEqual([]);
  expect(bucketsOf(found).length).toBeLessThanOrEqual(8 * 1200);
  expect(bucketsOf(found).reduce((sum, { count }) => sum + count, 0)).toBe(1_000_000);
  expect(bucketsOf(found).filter(({ max }) => max === 99)).toHaveLength(1);
});

test("what has not arrived is a gap, unless the next level can stand in for it", async () => {
  const rig = new Rig(9999);
  const range = { from: 100, to: 2000 };
  expect(rig.store.read(QUERY, range, 8)).toEqual({ pieces: [], gaps: [{ ...range, note: "Loading…" }] });
  await new Promise((resume) => setTimeout(resume));
  for (const step of [1, 64]) {
    const { pieces, gaps } = rig.store.read(QUERY, range, step);
    expect([gaps, pieces[0]?.step, pieces[0]?.from, pieces.at(-1)?.to]).toEqual([[], 8, 100, 2000]);
  }
});

test("a view that is larger than the budget still comes to rest, whole", async () => {
  const rig = new Rig(9999, 1000);
  expect(bucketsOf(await rig.show({ from: 0, to: 9999 }, 1))).toHaveLength(10_000);
  expect(rig.asked).toHaveLength(20);
});

test("a failure is shown where it leaves a gap, and is not asked for again at once", async () => {
  const rig = new Rig(99);
  rig.failure = "The disk is full.";
  expect((await rig.show({ from: 0, to: 99 }, 1)).gaps).toEqual([{ from: 0, to: 99, note: rig.failure }]);
  expect(rig.asked).toHaveLength(1);
});

test("following a live session for an hour fetches only its end, holds a bounded amount, and the start comes back", async () => {
  const rig = new Rig(0, 5000);
  rig.live = true;
  for (rig.last = 299; rig.last < 216_000; rig.last += 300) {
    const shown = { from: Math.max(0, rig.last - 299), to: rig.last };
    const ticks = bucketsOf(await rig.show(shown, 1)).filter(({ tick }) => tick >= shown.from);
    expect(ticks.length).toBe(lengthOf(shown));
    expect(rig.store.weight).toBeLessThanOrEqual(5000);
  }
  expect(Math.max(...rig.asked.map(lengthOf))).toBeLessThanOrEqual(300 + 2 * 60 + 1);
  expect(bucketsOf(await rig.show({ from: 0, to: 0 }, 1))[0]?.tick).toBe(0);
});
