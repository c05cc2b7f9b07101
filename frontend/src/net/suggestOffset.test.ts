import { expect, test } from "vitest";
import type { MoveRecord, StateRecord } from "../records/types";
import { offsetFromMoves, offsetFromStates } from "./suggestOffset";

/** The client's clock is 700 ahead, and its moves take 3 ticks or more. */
const MOVES = [5, 3, 4].map((delay, seq): MoveRecord => {
  return { type: "move", peer: "ann", seq, tick: 700 + seq, arrivedTick: seq + delay };
});

function walk(start: number, xAt: (step: number) => number): StateRecord[] {
  return Array.from({ length: 40 }, (_, step) => ({
    type: "state",
    peer: "any",
    tick: start + step,
    position: [xAt(step), 0, 0],
  }));
}

test("a correction's round trip takes the way there out of the moves' offset", () => {
  const correction = { type: "event", peer: "ann", tick: 707, fields: { seq: 1 } } as const;
  expect(offsetFromMoves(MOVES, [correction])?.ticks).toBe(-700);
  expect(offsetFromMoves(MOVES, [])?.ticks).toBe(-697);
  expect(offsetFromMoves([], [])).toBeUndefined();
});

test("states match although one side is a little off", () => {
  const own = walk(700, (step) => step + 0.2);
  const server = walk(-5, (step) => step - 10);
  expect(offsetFromStates(own, server)?.ticks).toBe(-695);
});

test("an entity that stands still, or is somewhere else, suggests nothing", () => {
  const still = walk(0, () => 1);
  const [near, far] = [walk(0, (step) => step), walk(0, (step) => step + 500)];
  expect(offsetFromStates(still, still)).toBeUndefined();
  expect(offsetFromStates(near, far)).toBeUndefined();
});
