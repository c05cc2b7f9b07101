import type { Viewer } from "../core/viewer";
import { type Command, isAvailable } from "./command";

export const PALETTE_KEY = "Mod+k";

type Press = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/** A press as a command names it. Shift and Alt are part of a sign such as `?` or `[`, which some layouts need them for. */
export function keyOf({ key, shiftKey, ctrlKey, metaKey, altKey }: Press): string {
  const isSign = key.length === 1 && key !== " " && key.toLowerCase() === key.toUpperCase();
  // Windows reports AltGr as Ctrl and Alt.
  const hasMod = metaKey || (ctrlKey && !(altKey && isSign));
  const hasAlt = altKey && !(isSign && /\D/.test(key));
  const name = key.length === 1 ? key.toLowerCase() : key;
  return `${hasMod ? "Mod+" : ""}${hasAlt ? "Alt+" : ""}${shiftKey && !isSign ? "Shift+" : ""}${name}`;
}

/** Runs commands on their keys. An element keeps a key for itself with `preventDefault`. */
export function listenForKeys(viewer: Viewer, commands: readonly Command[]): () => void {
  const listening = new AbortController();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Tab") setNavigating(true);
    if (event.defaultPrevented || document.querySelector("dialog:modal")) return;
    if (event.key === "Escape" && isTextField(event.target)) event.target.blur();
    if (belongsToControl(event)) return;
    const key = keyOf(event);
    const command = commands.find((candidate) => candidate.key === key && isAvailable(candidate, viewer));
    if (!command) return;
    event.preventDefault();
    command.run(viewer);
  };
  const { signal } = listening;
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("pointerdown", () => setNavigating(false), { signal, capture: true });
  return () => listening.abort();
}

let navigating = false;

function setNavigating(now: boolean): void {
  navigating = now;
}

/** Whether the focus was last moved with Tab. After a click, Space still plays and the arrows still step. */
export function isNavigatingByKeyboard(): boolean {
  return navigating;
}

function isTextField(target: EventTarget | null): target is HTMLElement {
  return (
    target instanceof HTMLElement &&
    target.matches("input:not([type=checkbox], [type=radio], [type=range]), textarea, [contenteditable]")
  );
}

/** The palette opens from anywhere, but no other key fires while the user types. */
function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element) || keyOf(event) === PALETTE_KEY) return false;
  if (isTextField(target)) return true;
  if (target.matches("input:is([type=range], [type=radio])") && /^(Arrow|Home|End)/.test(key)) return true;
  return navigating && (target.matches("select") || (key === " " && target.matches("button, input, summary")));
}
