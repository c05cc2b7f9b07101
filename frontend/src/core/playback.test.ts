import { expect, test } from "vitest";
import { Playback } from "./playback";
import type { TickRange } from "./range";

function reel(change: { live?: boolean; loadedTo?: number; range?: TickRange } = {}) {
  const state = { to: 99, live: false, loadedTo: Infinity, ...change };
  const playback = new Playback({
    bounds: () => ({ from: -20, to: state.to }),
    tickRate: () => 32,
    isLive: () => state.live,
    isLoaded: (tick) => tick <= state.loadedTo,
    range: () => state.range,
  });
  const run = (frames: number): number => {
    for (let frame = 0; frame < frames; frame++) playback.advance(1 / 64);
    return playback.tick.get();
  };
  return { state, playback, run };
}

test.each([
  [-1e9, -20],
  [1e9, 99],
  [12.7, 12],
])("seeking %d lands on %d", (wanted, tick) => {
  const { playback } = reel();
  playback.seek(wanted);
  expect(playback.tick.get()).toBe(tick);
});

test.each([
  [0.25, 8],
  [1, 32],
  [2, 64],
])("a second at speed %d plays %d ticks", (speed, ticks) => {
  const { playback, run } = reel();
  playback.speed.set(speed);
  playback.toggle();
  expect(run(64)).toBe(-20 + ticks);
});

test("it stops at the end, and then plays from the start", () => {
  const { playback, run } = reel();
  playback.toggle();
  expect(run(1000)).toBe(99);
  expect(playback.mode.get()).toBe("paused");
  playback.toggle();
  expect(run(2)).toBe(-19);
});

test.each([
  { from: 10, to: 19 },
  { from: 90, to: 99 },
])("it goes round the range %o and shows each of its ticks, until looping is off", (range) => {
  const { playback, run } = reel({ range });
  playback.toggle();
  run(2 * (range.from + 20));
  const seen = new Set(Array.from({ length: 100 }, () => run(1)));
  expect([...seen]).toEqual(Array.from({ length: 10 }, (_, index) => range.from + index));
  playback.loops.set(false);
  expect(run(1000)).toBe(99);
});

test("a range that lies behind the playhead does not pull it back", () => {
  const { playback, run } = reel({ range: { from: 10, to: 19 } });
  playback.seek(50);
  playback.toggle();
  expect(run(20)).toBe(60);
});

test("the speed stops at its ends", () => {
  const { playback } = reel();
  for (const [direction, end] of [
    [1, 8],
    [-1, 0.1],
  ] as const) {
    for (let press = 0; press < 10; press++) playback.shiftSpeed(direction);
    expect(playback.speed.get()).toBe(end);
  }
});

test("it waits for records, and goes on from where it waited", () => {
  const { state, playback, run } = reel({ loadedTo: 5 });
  playback.toggle();
  expect(run(1000)).toBe(5);
  state.loadedTo = Infinity;
  expect(run(1)).toBe(6);
});

test("following live plays new ticks smoothly, jumps when far behind, and ends with a seek", () => {
  const { state, playback, run } = reel({ live: true });
  playback.followLive();
  state.to = 107;
  expect(run(4)).toBe(101);
  state.to = 900;
  expect(run(1)).toBe(900);
  playback.seek(10);
  expect(run(64)).toBe(10);
});
