import type { Viewer } from "../core/viewer";
import { goToCorrection } from "../net/corrections";
import { jumpToRefusal, jumpToTransition } from "../why/jumps";

export interface Command {
  title: string;
  /** A `KeyboardEvent.key`, with letters in lower case and `Shift+` before it where that is held. */
  key: string;
  run(viewer: Viewer): void;
}

const COMMANDS: readonly Command[] = [
  { title: "Play or pause", key: " ", run: ({ playback }) => playback.toggle() },
  { title: "Back one tick", key: "ArrowLeft", run: ({ playback }) => playback.step(-1) },
  { title: "Forward one tick", key: "ArrowRight", run: ({ playback }) => playback.step(1) },
  { title: "Back ten ticks", key: "Shift+ArrowLeft", run: ({ playback }) => playback.step(-10) },
  { title: "Forward ten ticks", key: "Shift+ArrowRight", run: ({ playback }) => playback.step(10) },
  { title: "First tick", key: "Home", run: ({ playback, bounds }) => playback.seek(bounds.from) },
  { title: "Last tick", key: "End", run: ({ playback, bounds }) => playback.seek(bounds.to) },
  { title: "Previous transition", key: "[", run: (viewer) => jumpToTransition(viewer, -1) },
  { title: "Next transition", key: "]", run: (viewer) => jumpToTransition(viewer, 1) },
  { title: "Previous refusal", key: "Shift+r", run: (viewer) => jumpToRefusal(viewer, -1) },
  { title: "Next refusal", key: "r", run: (viewer) => jumpToRefusal(viewer, 1) },
  { title: "Next correction", key: "c", run: (viewer) => goToCorrection(viewer, 1) },
  { title: "Previous correction", key: "Shift+c", run: (viewer) => goToCorrection(viewer, -1) },
  { title: "Follow live", key: "l", run: ({ playback }) => playback.followLive() },
  { title: "Frame the selection", key: "f", run: (viewer) => viewer.frameSelection() },
  { title: "Clear the selection", key: "Escape", run: (viewer) => viewer.select(undefined) },
  { title: "Open the console", key: "`", run: () => document.getElementById("console")?.focus() },
];

export function listenForKeys(viewer: Viewer): () => void {
  const listening = new AbortController();
  let pointedAt: EventTarget | null = null;
  let pointing = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    pointing = false;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToControl(event, event.target !== pointedAt)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = COMMANDS.find((candidate) => candidate.key === (event.shiftKey ? `Shift+${key}` : key));
    if (!command) return;
    event.preventDefault();
    command.run(viewer);
  };
  const { signal } = listening;
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("pointerdown", () => (pointing = true), { signal, capture: true });
  addEventListener("focusin", ({ target }) => (pointedAt = pointing ? target : null), { signal });
  return () => listening.abort();
}

/** Space presses a button that was reached with Tab, but still plays after one has been clicked. */
function belongsToControl({ target, key }: KeyboardEvent, reachedByKeyboard: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type=checkbox]), textarea, [contenteditable]")) return true;
  return reachedByKeyboard && (target.matches("select") || (key === " " && target.matches("button, input")));
}
