import { expect, test } from "vitest";
import type { EventRecord, StateRecord, Vec3 } from "../records/types";
import { resultOf } from "./events";
import { type ShotView, storyOf } from "./shots";

const IN_WREN = { end: [800, 0, 100], struck: "wren", bone: "Head" };
const IN_WALL = { end: [900, 0, 100], struck: "wall" };

function view(
  peer: string,
  tick: number,
  pellets: { struck: string; bone?: string }[],
  position: Vec3,
  origin = [0, 0, 0],
): ShotView {
  const fields = { origin, pellets, hitPawn: pellets.some(({ bone }) => bone) };
  const shot: EventRecord = { type: "event", name: "shot", tick, peer, fields };
  const target: StateRecord = { type: "state", tick, peer, position };
  return { shot, target };
}

const seen = view("client1", 10, [IN_WREN], [800, 0, 0]);

function story(tested: ShotView | undefined): string {
  return storyOf({ seen, tested, target: "wren" }, "cm");
}

test("a miss on the server is put down to how far the target had moved", () => {
  expect(story(view("server", 16, [IN_WALL], [830, 40, 0]))).toBe(
    "On client1 it hit wren's Head, but on the server it hit wall. " +
      "The server tested it 6 ticks later, with wren 50 cm from where client1 saw it.",
  );
});

test("a shooter that stood elsewhere, or a pose, is named when the target had not moved", () => {
  expect(story(view("server", 16, [IN_WALL], [800, 0, 0], [0, 20, 0]))).toContain("the shooter 20 cm");
  expect(story(view("server", 16, [IN_WALL], [800, 0, 0]))).toContain("a pose or another actor differed");
});

test("a shot that the server never fired says so", () => {
  expect(story(undefined)).toContain("the server fired no shot on that move");
});

test("a shotgun's result counts the pellets in a pawn", () => {
  expect(resultOf(view("server", 0, [IN_WALL, IN_WREN, IN_WREN], [0, 0, 0]).shot)).toBe(
    "hit wren's Head with 2 of 3 pellets",
  );
});
