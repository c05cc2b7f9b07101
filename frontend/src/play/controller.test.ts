import { expect, test } from "vitest";
import { Controller, type Input, type Pad } from "./controller";

function controller() {
  const sent: Input[] = [];
  return { sent, player: new Controller([90, 0], (input) => sent.push(input)) };
}

function pad(axes: number[], ...down: number[]): Pad {
  return { axes, buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })) };
}

test("each change is sent once, and opposite keys cancel", () => {
  const { sent, player } = controller();
  for (const code of ["KeyW", "KeyW", "KeyA", "KeyS", "Mouse0", "KeyZ"]) player.keyDown(code, 0);
  player.keyUp("Mouse0");
  expect(sent).toEqual([
    { move: [1, 0] },
    { move: [1, -1] },
    { move: [0, -1] },
    { press: ["fire"] },
    { release: ["fire"] },
  ]);
});

test("only a second quick press of the same direction is a double tap", () => {
  const { sent, player } = controller();
  const taps = { 0: "KeyA", 400: "KeyA", 500: "KeyD", 600: "KeyD", 700: "KeyD" };
  for (const [at, code] of Object.entries(taps)) {
    player.keyDown(code, Number(at));
    player.keyUp(code);
  }
  expect(sent.filter(({ doubleTap }) => doubleTap)).toEqual([{ doubleTap: "right" }]);
});

test("the mouse turns the view, half as fast when aiming, and not past straight up", () => {
  const { sent, player } = controller();
  player.mouseMoved(100, 50);
  player.keyDown("Mouse2", 0);
  player.mouseMoved(-100, -1e6);
  expect(sent.flatMap(({ look }) => (look ? [look] : []))).toEqual([
    [102, -6],
    [96, 80],
  ]);
});

test("a gamepad has a dead zone, taps with its D-pad, and lets go when it is unplugged", () => {
  const { sent, player } = controller();
  player.poll(pad([0.1, -0.1, 0.1, 0]), 0.5);
  player.poll(pad([0, -1, 1, 0], 0, 14), 0.5);
  player.poll(pad([0, -1, 0, 0], 0, 14), 0.5);
  player.poll(undefined, 0.5);
  expect(sent).toEqual([
    { move: [1, 0] },
    { press: ["action"] },
    { doubleTap: "left" },
    { look: [200, 0] },
    { move: [0, 0] },
    { release: ["action"] },
  ]);
});

test("a button that two devices hold comes up with the last", () => {
  const { sent, player } = controller();
  player.keyDown("Space", 0);
  player.poll(pad([], 0), 0);
  player.keyUp("Space");
  expect(sent).toEqual([{ press: ["action"] }]);
});

test("T throws a grenade, and so does pressing the right stick in", () => {
  const { sent, player } = controller();
  player.keyDown("KeyT", 0);
  player.keyUp("KeyT");
  player.poll(pad([], 11), 0);
  expect(sent).toEqual([{ press: ["grenade"] }, { release: ["grenade"] }, { press: ["grenade"] }]);
});
