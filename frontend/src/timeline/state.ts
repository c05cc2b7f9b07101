import { perViewer } from "../core/perViewer";
import { SPEEDS } from "../core/playback";
import { Signal } from "../core/signal";
import { fitWindow } from "../core/timeWindow";
import type { Switch, Viewer } from "../core/viewer";
import { keepInAddress } from "../workspace/address";
import { flag, listOf, number, objectOf, oneOf, type Reader, text } from "../workspace/readers";

export const PROXIES: Switch = { id: "proxy-tracks", label: "Show proxies", on: false };

const MAX_FOLDS = 100;

export interface Pin {
  entity: string;
  track: string;
}

interface Fold {
  key: string;
  open: boolean;
}

/** What the user has made of the timeline. All but the focus and the status is kept in the address. */
export const timelineOf = perViewer((viewer) => {
  const kept = <T>(key: string, initial: T, read: Reader<T>): Signal<T> => {
    const signal = new Signal(initial);
    keepInAddress(viewer, key, signal, read);
    return signal;
  };
  keepWindowInAddress(viewer);
  keepInAddress<number>(viewer, "speed", viewer.playback.speed, oneOf(SPEEDS));
  keepInAddress(viewer, "loop", viewer.playback.loops, flag);
  return {
    filter: kept("tracks", "", text),
    pinned: kept<readonly Pin[]>("pinned", [], listOf(objectOf<Pin>({ entity: text, track: text }))),
    /** The rows that the user has folded or unfolded. */
    folds: kept<readonly Fold[]>("folds", [], listOf(objectOf<Fold>({ key: text, open: flag }), MAX_FOLDS)),
    /** The row that keys act on. Each new value scrolls it into view, unless the pointer is on it. */
    focus: new Signal<{ key: string; byPointer?: boolean } | undefined>(undefined),
    /** How the last step along a track is going, if that needs saying. */
    status: new Signal(""),
  };
});

/** Names an entity's own row, or one of its tracks. */
export function rowKey(entity: string, track = ""): string {
  return `${entity}|${track}`;
}

/** Only a row that differs from its usual state is remembered, so an entity folds again when another is chosen. */
export function setOpen(viewer: Viewer, key: string, open: boolean, usually: boolean): void {
  const { folds } = timelineOf(viewer);
  const others = folds.get().filter((fold) => fold.key !== key);
  folds.set(open === usually ? others : [...others, { key, open }].slice(-MAX_FOLDS));
}

/** The chosen entity is unfolded and, under a filter, so is each that has a match. */
export function isUsuallyOpen(viewer: Viewer, entity: string, lead = viewer.entity.get()): boolean {
  return entity === lead || timelineOf(viewer).filter.get().trim() !== "";
}

export function setEntityOpen(viewer: Viewer, entity: string, open: boolean): void {
  setOpen(viewer, rowKey(entity), open, isUsuallyOpen(viewer, entity));
}

/** It is left out while its width is the one that a link opens with, since it then follows from the tick. */
function keepWindowInAddress(viewer: Viewer): void {
  const first = viewer.window.get();
  const usualWidth = first.end - first.start;
  const describe = (): number[] => {
    const { start, end } = viewer.window.get();
    return Math.abs(end - start - usualWidth) < 0.5 ? [] : [Math.round(start), Math.round(end)];
  };
  const ends = new Signal<readonly number[]>([]);
  const differ = (): boolean => String(ends.get()) !== String(describe());
  viewer.window.subscribe(() => differ() && ends.set(describe()));
  ends.subscribe(() => {
    const [start = viewer.tick - usualWidth / 2, end = start + usualWidth] = ends.get();
    if (differ()) viewer.window.set(fitWindow(start, end - start, viewer.windowLimits));
  });
  keepInAddress<readonly number[]>(viewer, "window", ends, listOf(number, 2));
}
