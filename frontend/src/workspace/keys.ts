import type { Viewer } from "../core/viewer";
import { type Command, isAvailable } from "./command";

type Press = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey">;

/** A press as a command names it. Shift is part of a sign such as `?`, on whatever key the layout has it. */
export function keyOf({ key, shiftKey, ctrlKey, metaKey }: Press): string {
  const isSign = key.length === 1 && key !== " " && key.toLowerCase() === key.toUpperCase();
  const name = key.length === 1 ? key.toLowerCase() : key;
  return `${ctrlKey || metaKey ? "Mod+" : ""}${shiftKey && !isSign ? "Shift+" : ""}${name}`;
}

/** Runs commands on their keys. An element keeps a key for itself with `preventDefault`. */
export function listenForKeys(viewer: Viewer, commands: readonly Command[]): () => void {
  const listening = new AbortController();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Tab") setNavigating(true);
    if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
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

function belongsToControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (document.querySelector("dialog:modal")) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches("input:not([type=checkbox]), textarea, [contenteditable]")) return true;
  return navigating && (target.matches("select") || (key === " " && target.matches("button, input, summary")));
}
