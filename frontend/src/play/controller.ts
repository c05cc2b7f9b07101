import { clamp } from "../core/range";
import { BUTTONS, type Button, DIRECTIONS, type Direction } from "./bindings";

type Pair = readonly [number, number];

/** An entry of a scenario's `inputs`, without its tick. */
export interface Input {
  move?: Pair;
  look?: Pair;
  press?: Button[];
  release?: Button[];
  doubleTap?: Direction;
}

/** A gamepad in the standard mapping. */
export interface Pad {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

const DOUBLE_TAP_MS = 250;
const DEGREES_PER_PIXEL = 0.12;
const TURN_DEGREES_PER_SECOND = { yaw: 220, pitch: 130 };
const AIMING_TURN_SHARE = 0.5;
const MAX_PITCH = 80;
/** A stick at rest is not quite centred. */
const DEAD_ZONE = 0.18;
const NO_PAD: Pad = { axes: [], buttons: [] };

const ALL_BUTTONS = Object.keys(BUTTONS) as Button[];
const ALL_DIRECTIONS = Object.keys(DIRECTIONS) as Direction[];

/** Turns keys, the mouse and a gamepad into a pawn's inputs. It sends each change as it happens. */
export class Controller {
  private readonly keys = new Set<string>();
  private pad = NO_PAD;
  private lastTap: { direction: Direction; at: number } | undefined;
  private move: Pair = [0, 0];
  private buttons: Button[] = [];

  constructor(
    private look: Pair,
    private readonly send: (input: Input) => void,
  ) {}

  /** @param at in milliseconds */
  keyDown(code: string, at: number): void {
    if (this.keys.has(code)) return;
    this.keys.add(code);
    this.sendChanges();
    const direction = ALL_DIRECTIONS.find((each) => DIRECTIONS[each].code === code);
    if (!direction) return;
    const isSecond = this.lastTap?.direction === direction && at - this.lastTap.at <= DOUBLE_TAP_MS;
    this.lastTap = isSecond ? undefined : { direction, at };
    if (isSecond) this.send({ doubleTap: direction });
  }

  keyUp(code: string): void {
    this.keys.delete(code);
    this.sendChanges();
  }

  mouseMoved(right: number, down: number): void {
    this.turn(right * DEGREES_PER_PIXEL, -down * DEGREES_PER_PIXEL);
  }

  /** Takes the gamepad as it is now, and turns the view by the time since the last call. */
  poll(pad: Pad | undefined, seconds: number): void {
    const before = this.pad;
    // Some browsers change a gamepad's object in place.
    this.pad = pad ? { axes: [...pad.axes], buttons: pad.buttons.map(({ pressed }) => ({ pressed })) } : NO_PAD;
    this.sendChanges();
    for (const direction of ALL_DIRECTIONS) {
      const { padButton } = DIRECTIONS[direction];
      if (isDown(this.pad, padButton) && !isDown(before, padButton)) this.send({ doubleTap: direction });
    }
    const [up, right] = stickOf(this.pad, 2);
    // Squared, so that a small push aims finely.
    const yaw = right * Math.abs(right) + this.axis("ArrowRight", "ArrowLeft");
    const pitch = up * Math.abs(up) + this.axis("ArrowUp", "ArrowDown");
    this.turn(yaw * TURN_DEGREES_PER_SECOND.yaw * seconds, pitch * TURN_DEGREES_PER_SECOND.pitch * seconds);
  }

  private turn(yaw: number, pitch: number): void {
    if (yaw === 0 && pitch === 0) return;
    const share = this.buttons.includes("aim") ? AIMING_TURN_SHARE : 1;
    this.look = [(this.look[0] + yaw * share) % 360, clamp(this.look[1] + pitch * share, -MAX_PITCH, MAX_PITCH)];
    this.send({ look: this.look });
  }

  private sendChanges(): void {
    const [forward, right] = stickOf(this.pad, 0);
    const move: Pair = [
      this.axis(DIRECTIONS.forward.code, DIRECTIONS.back.code) || forward,
      this.axis(DIRECTIONS.right.code, DIRECTIONS.left.code) || right,
    ];
    const buttons = ALL_BUTTONS.filter(
      (button) => this.keys.has(BUTTONS[button].code) || isDown(this.pad, BUTTONS[button].padButton),
    );
    const press = buttons.filter((button) => !this.buttons.includes(button));
    const release = this.buttons.filter((button) => !buttons.includes(button));
    if (move[0] !== this.move[0] || move[1] !== this.move[1]) this.send({ move });
    if (press.length > 0) this.send({ press });
    if (release.length > 0) this.send({ release });
    this.move = move;
    this.buttons = buttons;
  }

  private axis(plus: string, minus: string): number {
    return Number(this.keys.has(plus)) - Number(this.keys.has(minus));
  }
}

export function isDown(pad: Pad | undefined, button: number): boolean {
  return pad?.buttons[button]?.pressed ?? false;
}

/** As [up, right], growing from nothing at the edge of the dead zone to a length of 1. */
function stickOf({ axes }: Pad, firstAxis: number): Pair {
  const [right = 0, down = 0] = axes.slice(firstAxis);
  const length = Math.hypot(right, down);
  if (length <= DEAD_ZONE) return [0, 0];
  const scale = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return [clamp(0 - down * scale, -1, 1), clamp(right * scale, -1, 1)];
}
