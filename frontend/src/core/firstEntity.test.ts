import { expect, test } from "vitest";
import { cacheOf, chunkOf } from "../data/testing";
import { firstEntity, liveliestEntity } from "./firstEntity";

const state = (entity: string, more = {}) => ({ type: "state", tick: 0, entity, ...more });
const refusal = (entity: string, tick: number) => ({ type: "decision", tick, entity, outcome: "refused" });
const event = (entity: string, tick: number, name: string) => ({ type: "event", tick, entity, name });

const cache = cacheOf(
  chunkOf(1, "state", [state("crate", { layer: "props" }), state("ash"), state("rook"), state("wren")]),
  chunkOf(2, "decision", [refusal("rook", 100), refusal("rook", 200)]),
  chunkOf(3, "event", [event("wren", 100, "correction"), event("wren", 205, "correction"), event("crate", 300, "hit")]),
);

test.each([
  [undefined, "ash", "the first pawn, with no tick"],
  [100, "wren", "a correction before a refusal"],
  [200, "rook", "what is on the tick before what is near it"],
  [212, "wren", "what is near it"],
  [300, "ash", "never an object"],
])("at tick %s the first entity is %s: %s", (tick, entity, _why) => {
  expect(firstEntity(cache, tick)).toBe(entity);
});

test("of another game's entities, one that moves comes before a spectator", () => {
  const states = [0, 4, 8].flatMap((tick) => [
    { tick, entity: "spectator", position: [0, 0, 0] },
    { tick, entity: "runner", position: [tick, 0, 0] },
  ]);
  expect(liveliestEntity(cacheOf(chunkOf(1, "state", states)))).toBe("runner");
});
