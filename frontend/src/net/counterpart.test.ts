import { expect, test } from "vitest";
import { cacheOf, chunkOf } from "../data/testing";
import { type Alignment, counterpartOf, otherPeer } from "./counterpart";

function state(peer: string, tick: number, x: number, seq: number | undefined, more: object = {}) {
  return { peer, entity: "rook", tick, position: [x, 0, 0], fields: { seq }, ...more };
}

const cache = cacheOf(
  chunkOf(1, "state", [
    state("client2", 10, 60, 6, { displayPosition: [55, 0, 0], fields: { seq: 6, role: "proxy" } }),
    ...[9, 10, 11, 12].map((tick) => state("client1", tick, 10 * tick, tick)),
    state("client1", 13, 130, undefined),
    state("server", 9, 60, 6),
    state("server", 13, 91, 9),
    state("server", 16, 124, 12),
  ]),
  chunkOf(2, "move", [
    { peer: "client1", entity: "rook", tick: 10, seq: 10, fields: { server: { position: [102, 0, 0] } } },
  ]),
);

function gap(peer: string, tick: number, alignment: Alignment) {
  const own = cache.stateAt(peer, "rook", tick);
  const other = otherPeer(cache, peer, "rook") ?? "";
  return own && counterpartOf(cache, own, { peer: other, tick, alignment, reach: 60 })?.gap;
}

test("by tick the gap is the lag, and by move only the disagreement", () => {
  expect([gap("client1", 9, "tick"), gap("client1", 9, "move")]).toEqual([30, 1]);
  expect(gap("server", 16, "tick")).toBe(6);
});

test("a move that the server ran amid others is placed by its own result, or not at all", () => {
  expect([gap("client1", 10, "move"), gap("client1", 11, "move")]).toEqual([2, undefined]);
});

test("a state with no move number is aligned by tick", () => {
  expect(gap("client1", 13, "move")).toBe(39);
});

test("a proxy is measured from where it is drawn", () => {
  expect(gap("client2", 10, "move")).toBe(5);
});
