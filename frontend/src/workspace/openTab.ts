import type { Viewer } from "../core/viewer";
import { keptSignal } from "./address";
import { listOf, text } from "./readers";

const REMEMBERED = 8;

/** The tabs that have been opened, the latest first. Each pane shows the first of them that it has. */
export const openedTabs = keptSignal<string[]>("tabs", [], listOf(text, REMEMBERED));

/** Brings the tab with that id to the front of its pane. */
export function openTab(viewer: Viewer, id: string): void {
  const opened = openedTabs(viewer);
  opened.set([id, ...opened.get().filter((other) => other !== id)].slice(0, REMEMBERED));
}
