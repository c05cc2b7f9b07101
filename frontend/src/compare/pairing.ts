// The state of a comparison. The page's own session is A, and the one that it is compared with is B.
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { keptSignal } from "../workspace/address";
import { oneOf, type Reader, text } from "../workspace/readers";

export type Run = "A" | "B";

/** Repeats `--run-b` of compare.css. */
export const B_COLOR = "#5fe3c0";
export const DIFF_TAB = "diff";
export const LAYOUTS = ["split", "ghosts"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** How one of two compared sessions sees the other. */
export interface Pairing {
  /** Which of the two this one is. */
  run: Run;
  other: Viewer;
  /** This one's tick t goes with the other's t + offset. */
  offset: number;
}

const wholeNumber: Reader<number> = (json) => (Number.isSafeInteger(json) ? Number(json) : undefined);

/** B's id, or empty. */
export const comparedWith = keptSignal("compare", "", text);
export const tickOffset = keptSignal("offset", 0, wholeNumber);
export const tolerances = keptSignal("tolerance", "", text);
export const ignoredFields = keptSignal("ignore", "", text);
export const sceneLayout = keptSignal<Layout>("runs", "split", oneOf(LAYOUTS));

/** Set on both viewers while B is open. */
export const pairingOf = perViewer(() => new Signal<Pairing | undefined>(undefined));

/** Rises, at the panels' pace, when the other session's records or the pairing have changed. */
export const otherRevision = perViewer(() => new Signal(0));

/** Why B could not be opened. */
export const pairingProblem = perViewer(() => new Signal<string | undefined>(undefined));

export function isComparing(viewer: Viewer): boolean {
  return comparedWith(viewer).get() !== "";
}
