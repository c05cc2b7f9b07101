import type { CameraMode } from "../../core/viewer";

export const CAMERAS: Readonly<Record<CameraMode, { name: string; hint: string }>> = {
  follow: { name: "Follow", hint: "Drag to orbit · right-drag to pan · F to frame" },
  orbit: { name: "Orbit", hint: "Drag to orbit · right-drag to pan · F to frame" },
  fly: { name: "Fly", hint: "Drag to look · WASD, Q and E to fly · Shift to hurry" },
  top: { name: "Top", hint: "Drag to pan · Shift+F for the whole level" },
  player: { name: "Player", hint: "The chosen pawn's own view" },
};

/** For the list of keys: what is done, and how. */
export const CAMERA_GESTURES: readonly (readonly [string, string])[] = [
  ["Turn", "drag; arrows, after Tab"],
  ["Pan", "right-drag; Shift and arrows"],
  ["Zoom", "wheel; + and −"],
  ["Fly", "WASD, Q, E; Shift hurries"],
  ["Pick", "click; again for the next"],
  ["Move a handle", "drag; arrows"],
  ["Lift a handle", "Shift-drag; Page Up, Down"],
  ["Put a handle on a surface", "Ctrl- or ⌘-drag"],
];
