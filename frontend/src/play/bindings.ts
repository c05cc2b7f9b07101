export type Button =
  "action" | "aim" | "fire" | "grenade" | "melee" | "chainsaw" | "reload" | "crouch" | "use" | "teleport";
export type Direction = "forward" | "back" | "left" | "right";

export interface Binding {
  /** A `KeyboardEvent.code`, which is a place on the keyboard, or `Mouse` and a button's number. */
  code: string;
  /** Its index in the Gamepad API's standard mapping. */
  padButton: number;
  does: string;
  key: string;
  pad: string;
}

export const BUTTONS: Readonly<Record<Button, Binding>> = {
  action: { code: "Space", padButton: 0, does: "Cover; hold to run", key: "Space", pad: "A" },
  aim: { code: "Mouse2", padButton: 6, does: "Aim", key: "Right button", pad: "LT" },
  fire: { code: "Mouse0", padButton: 7, does: "Fire", key: "Left button", pad: "RT" },
  // Not G, which goes on after a pause and may still be down.
  grenade: { code: "KeyT", padButton: 11, does: "Throw a grenade", key: "T", pad: "Right stick, in" },
  melee: { code: "KeyF", padButton: 1, does: "Melee", key: "F", pad: "B" },
  chainsaw: { code: "KeyV", padButton: 4, does: "Chainsaw", key: "V", pad: "LB" },
  reload: { code: "KeyR", padButton: 5, does: "Reload", key: "R", pad: "RB" },
  crouch: { code: "KeyC", padButton: 10, does: "Crouch", key: "C", pad: "Left stick, in" },
  use: { code: "KeyE", padButton: 2, does: "Use", key: "E", pad: "X" },
  teleport: { code: "KeyQ", padButton: 3, does: "Teleport", key: "Q", pad: "Y" },
};

/** On a gamepad, one press of the D-pad is a double tap. */
export const DIRECTIONS: Readonly<Record<Direction, { code: string; padButton: number }>> = {
  forward: { code: "KeyW", padButton: 12 },
  back: { code: "KeyS", padButton: 13 },
  left: { code: "KeyA", padButton: 14 },
  right: { code: "KeyD", padButton: 15 },
};

export const PAD_START = 9;

/** What the page lists. */
export const CONTROLS: readonly Pick<Binding, "does" | "key" | "pad">[] = [
  { does: "Move", key: "W A S D", pad: "Left stick" },
  { does: "Look", key: "Mouse, arrows", pad: "Right stick" },
  { does: "Evade", key: "Double tap", pad: "D-pad" },
  ...Object.values(BUTTONS),
  { does: "Pause", key: "Esc", pad: "Start" },
];
