import { lengthOf } from "../core/range";
import { formatSeconds } from "../records/format";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { zoomToRange } from "./actions";

/** The selected range, and what can be done with it. */
export function RangeBar() {
  const viewer = useViewer();
  const range = useSignal(viewer.range);
  const loops = useSignal(viewer.playback.loops);
  if (!range) return <span className="clip range-hint">Drag over a track to select a range</span>;
  return (
    <fieldset className="range-bar" aria-label="Range">
      <button type="button" className="clip" title="Zoom to the range (Z)" onClick={() => zoomToRange(viewer)}>
        {range.from} to {range.to} <span className="muted">· {formatSeconds(lengthOf(range) / viewer.tickRate)}</span>
      </button>
      <button
        type="button"
        className="button"
        title="Play round the range (Shift+L)"
        aria-pressed={loops}
        onClick={() => viewer.playback.loops.set(!loops)}
      >
        {loops ? "Loop on" : "Loop off"}
      </button>
      <IconButton icon="close" label="Clear the range" shortcut="X" onClick={() => viewer.range.set(undefined)} />
    </fieldset>
  );
}
