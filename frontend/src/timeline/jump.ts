import { perViewer } from "../core/perViewer";
import { atTick, hull } from "../core/range";
import type { Unsubscribe } from "../core/signal";
import type { Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";
import { timelineOf } from "./state";

export interface Jump {
  /** What is looked for, such as "refusal". */
  noun: string;
  direction: 1 | -1;
  /** Among the spans, events and decisions that are held. */
  find(): { record: AnyRecord; tick: number } | undefined;
}

const waitingOf = perViewer((): { stop?: Unsubscribe } => ({}));

/** Goes to the next such record once all ticks up to it have loaded, or says why it does not. */
export function jump(viewer: Viewer, wanted: Jump): void {
  const waiting = waitingOf(viewer);
  waiting.stop?.();
  if (settle(viewer, wanted)) {
    viewer.loader.search(undefined);
    return;
  }
  const from = viewer.tick;
  const isOvertaken = (): boolean => viewer.playback.mode.get() === "paused" && viewer.tick !== from;
  const unsubscribe = viewer.panelRevision.subscribe(() => {
    if (isOvertaken() || settle(viewer, wanted)) stop();
  });
  const stop = (): void => {
    unsubscribe();
    viewer.loader.search(undefined);
  };
  waiting.stop = stop;
}

/** Gives false while more must load. */
function settle(viewer: Viewer, { noun, direction, find }: Jump): boolean {
  const { loader, tick, bounds } = viewer;
  const { status } = timelineOf(viewer);
  const found = find();
  const end = found?.tick ?? (direction > 0 ? bounds.to : bounds.from);
  const way = hull(atTick(tick), atTick(end));
  const isLoaded = loader.has("event", way);
  if (!isLoaded) loader.search(way);
  // A live session's end is never quite loaded.
  if (!isLoaded && !viewer.isLive && loader.coverage("event").fits) {
    status.set("Searching…");
    return false;
  }
  if (found) viewer.jumpTo(found.record, found.tick);
  const none = `No ${direction > 0 ? "later" : "earlier"} ${noun}${isLoaded ? "" : " in the ticks that are loaded"}`;
  const doubt = !isLoaded && loader.isHeavy ? `A nearer ${noun} may be in ticks that are not loaded` : "";
  status.set(found ? doubt : none);
  return true;
}
