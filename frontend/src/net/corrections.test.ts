import { expect, test } from "vitest";
import { Space } from "../core/space";
import { recordFor, standInFor } from "../data/standIn";
import { cacheOf, chunkOf } from "../data/testing";
import type { AnyRecord } from "../records/types";
import { CLOSE_UP, closeUpOf } from "./closeUp";
import { correctionFor, correctionsOf, followersOf, neighbour, pathsOf, snapOf } from "./corrections";

const who = { peer: "client1", entity: "rook" };
const correction = (id: string, tick: number, group: string) => ({
  ...who,
  name: "correction",
  id,
  tick,
  cause: `m${id}`,
  fields: { group },
});
const cache = cacheOf(
  chunkOf(1, "event", [correction("a", 10, "a"), correction("b", 20, "a"), correction("c", 20, "c")]),
  chunkOf(2, "move", [
    { ...who, id: "mb", tick: 14, fields: { client: { position: [1, 2, 3] }, server: { position: [4, 5, 6] } } },
  ]),
);
const all = correctionsOf(cache);
const ids = (records: readonly (AnyRecord | undefined)[]) => records.map((record) => record?.id);

test("stepping visits each correction, even two on one tick", () => {
  expect(ids(all.map((selection) => neighbour(all, { tick: selection.tick, selection }, 1)))).toEqual([
    "b",
    "c",
    undefined,
  ]);
  expect(ids(all.map((selection) => neighbour(all, { tick: selection.tick, selection }, -1)))).toEqual([
    undefined,
    "a",
    "b",
  ]);
  expect(neighbour(all, { tick: 15, selection: all[2] }, -1)?.id).toBe("a");
});

test("a correction follows when an earlier one has its group", () => {
  expect(ids([...followersOf(cache, "rook")])).toEqual(["b"]);
});

test("a stand-in for a move leads to its correction, whose paths fall back on the move's results", () => {
  const found = correctionFor(cache, recordFor(cache, { type: "move", tick: 14, ...who }));
  expect(found && pathsOf(cache, found)).toEqual({ predicted: [[1, 2, 3]], replayed: [[4, 5, 6]] });
  expect(recordFor(cache, { type: "event", tick: 20, id: "c", ...who })).toBe(all[2]);
  expect(recordFor(cache, standInFor({ type: "event", tick: 20, id: null, index: 1, ...who }))).toBe(all[2]);
  expect(recordFor(cache, { type: "event", tick: 20, id: "gone", ...who })).toBeUndefined();
});

test("a replayed path alone is set against the client's results of the same moves", () => {
  const replayedPath = [1, 2, 3].map((x) => [x, 0, 0]);
  const moves = [0, 1, 2, 3, 4].map((seq) => ({
    ...who,
    tick: seq,
    seq,
    fields: { client: { position: [seq, 0, 9] } },
  }));
  const own = cacheOf(
    chunkOf(1, "event", [{ ...who, name: "correction", tick: 4, fields: { seq: 1, replayedPath } }]),
    chunkOf(2, "move", moves),
  );
  expect(correctionsOf(own).map((found) => pathsOf(own, found))).toEqual([
    { predicted: [1, 2, 3].map((x) => [x, 0, 9]), replayed: replayedPath },
  ]);
});

test("a predicted path alone gives no snap, as its end is of a later move than the server's position", () => {
  const predicted = [
    [0, 2, 0],
    [300, 2, 0],
  ] as const;
  expect(snapOf({ predicted, replayed: [[0, 0, 0]] })).toBeUndefined();
  expect(
    snapOf({
      predicted,
      replayed: [
        [0, 0, 0],
        [300, 0, 0],
      ],
    }),
  ).toEqual([
    [300, 2, 0],
    [300, 0, 0],
  ]);
});

test("a close-up shows 2 cm beside a 5 m path, with the pawn's right below it", () => {
  const { predicted, replayed, view, bar } = closeUpOf(new Space({}), {
    predicted: [
      [-2, 0, 0],
      [-2, 500, 0],
    ],
    replayed: [
      [0, 0, 0],
      [0, 500, 0],
    ],
  });
  const [client, server] = [predicted[0], replayed[0]];
  expect(view).toBe("above");
  expect((client?.y ?? 0) - (server?.y ?? 0)).toBeCloseTo((2 * bar.pixels) / bar.length);
  expect(bar.pixels / bar.length).toBeGreaterThan(10);
  expect(server?.x).toBeGreaterThan(0);
  expect(server?.x).toBeLessThan(CLOSE_UP.width / 2);
});

test("an error in height is seen from the side", () => {
  const closeUp = closeUpOf(new Space({ up: "y", units: "m" }), { predicted: [[0, 0.2, 0]], replayed: [[0, 0, 0]] });
  expect(closeUp.view).toBe("the side");
  expect(closeUp.predicted.map(({ y }) => Math.round(y))).toEqual([CLOSE_UP.margin]);
});
