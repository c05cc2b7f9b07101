import { expect, test } from "vitest";
import { fateOf, flagBits } from "./moves";
import type { MoveRecord } from "./types";

function move(keys: Partial<MoveRecord>): MoveRecord {
  return { type: "move", tick: 10, peer: "client1", seq: 10, ...keys };
}

test("a held, combined and lost move is covered by the next", () => {
  const fields = { sentTick: 11, combined: 3, entrySeq: 11, packetLost: true, coveredBy: "nextMove", ranTick: 20 };
  expect(fateOf(move({ outcome: "lost", fields }), "cm")).toEqual([
    "Held for 1 tick and sent on tick 11, combined into one entry of 3 moves that ends with move 11.",
    "Its packet was lost, and it never arrived.",
    "The server covered it with the next move's input on tick 20.",
  ]);
});

test("a move that got through when resent is not called lost", () => {
  const fields = { packetLost: true, resentTick: 13, error: 2.5 };
  expect(fateOf(move({ outcome: "corrected", arrivedTick: 16, fields }), "m").slice(1)).toEqual([
    "Its first packet was lost. Resent on tick 13, it arrived on tick 16, 6 ticks after the first try.",
    "The server got another result, 2.5 m away, and sent a correction.",
  ]);
});

test("a move with no fields says no more than it knows", () => {
  expect(fateOf(move({}), "cm")).toEqual(["Sent on tick 10.", "It has not arrived yet."]);
  expect(fateOf(move({ outcome: "unanswered" }), "cm")).toEqual(["Sent on tick 10.", "It got no answer."]);
});

test("flag names go to the set bits from the lowest up, or to none when they do not match", () => {
  const named = (flags: number, names: string[]) =>
    flagBits(move({ flags, fields: { input: { flags: names } } })).flatMap((bit) =>
      bit.isSet ? [[bit.mask, bit.name]] : [],
    );
  expect(named(0x12, ["crouch", "dash"])).toEqual([
    [0x10, "dash"],
    [0x02, "crouch"],
  ]);
  expect(named(0x12, ["dash"])).toEqual([
    [0x10, undefined],
    [0x02, undefined],
  ]);
});
