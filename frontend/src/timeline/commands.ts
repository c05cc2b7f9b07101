import type { Viewer } from "../core/viewer";
import type { Command } from "../workspace/command";
import {
  focusedRow,
  moveFocus,
  pan,
  setRangeEnd,
  stepAlong,
  toggleFold,
  togglePin,
  zoom,
  zoomToRange,
} from "./actions";
import type { Row } from "./rows";
import { PROXIES, timelineOf } from "./state";

export const FILTER_ID = "track-filter";

const onFocusedRow = (act: (viewer: Viewer, row: Row) => void) => (viewer: Viewer) => {
  const row = focusedRow(viewer);
  if (row) act(viewer, row);
};

const hasRange = ({ range }: Viewer): boolean => range.get() !== undefined;

/** In another panel, the up and down arrows scroll that. */
const ownsArrows = (): boolean => !document.activeElement?.closest(".pane-left, .pane-right");

export const TIMELINE_COMMANDS: readonly Command[] = [
  { title: "Zoom in", key: "w", run: (viewer) => zoom(viewer, 1) },
  { title: "Zoom out", key: "s", run: (viewer) => zoom(viewer, -1) },
  { title: "Pan left", key: "a", run: (viewer) => pan(viewer, -1) },
  { title: "Pan right", key: "d", run: (viewer) => pan(viewer, 1) },
  { title: "Show the whole session", key: "Shift+z", run: (viewer) => viewer.window.set(viewer.windowLimits) },
  { title: "Play slower", key: "<", run: ({ playback }) => playback.shiftSpeed(-1) },
  { title: "Play faster", key: ">", run: ({ playback }) => playback.shiftSpeed(1) },
  { title: "Start the range here", key: "i", run: (viewer) => setRangeEnd(viewer, "from") },
  { title: "End the range here", key: "o", run: (viewer) => setRangeEnd(viewer, "to") },
  { title: "Zoom to the range", key: "z", available: hasRange, run: zoomToRange },
  { title: "Loop the range, or not", key: "Shift+l", run: ({ playback }) => playback.loops.set(!playback.loops.get()) },
  { title: "Clear the range", key: "x", available: hasRange, run: ({ range }) => range.set(undefined) },
];

export const TRACK_COMMANDS: readonly Command[] = [
  { title: "Focus the track above", key: "ArrowUp", available: ownsArrows, run: (viewer) => moveFocus(viewer, -1) },
  { title: "Focus the track below", key: "ArrowDown", available: ownsArrows, run: (viewer) => moveFocus(viewer, 1) },
  { title: "Previous record on the track", key: ",", run: onFocusedRow((viewer, row) => stepAlong(viewer, row, -1)) },
  { title: "Next record on the track", key: ".", run: onFocusedRow((viewer, row) => stepAlong(viewer, row, 1)) },
  { title: "Fold or unfold the track", key: "u", run: onFocusedRow(toggleFold) },
  { title: "Pin or unpin the track", key: "p", run: onFocusedRow(togglePin) },
  { title: "Remove the plot", key: "Delete", run: onFocusedRow((_, row) => row.track.remove?.()) },
  { title: "Filter the tracks", key: "t", run: () => document.getElementById(FILTER_ID)?.focus() },
  { title: "Unfold only the chosen entity", run: (viewer) => timelineOf(viewer).folds.set([]) },
  { title: "Show or hide the tracks of proxies", run: (viewer) => viewer.toggle(PROXIES) },
];
