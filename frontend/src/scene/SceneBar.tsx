import { CAMERA_MODES } from "../core/viewer";
import { GhostSwitch } from "../net/ghost";
import { formatNumber } from "../records/format";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { Choice } from "../ui/parts";
import { CAMERAS } from "./camera/gestures";
import { switchCamera } from "./commands";
import { HeatLegend } from "./heat/HeatLegend";
import { measurement, spanOf, toggleMeasuring } from "./measure";
import type { Stage } from "./stage";

/** Over the picture's top left. */
export function SceneBar() {
  const viewer = useViewer();
  const camera = useSignal(viewer.camera);
  const isMeasuring = useSignal(measurement(viewer)) !== null;
  return (
    <div className="scene-tools">
      <Choice label="Camera" options={CAMERA_MODES} value={camera} onChange={(mode) => switchCamera(viewer, mode)}>
        {(mode) => CAMERAS[mode].name}
      </Choice>
      <button
        type="button"
        className="button"
        title="Measure between two points (M)"
        aria-pressed={isMeasuring}
        onClick={() => toggleMeasuring(viewer)}
      >
        Measure
      </button>
      <GhostSwitch />
      <LoadingBadge />
    </div>
  );
}

function LoadingBadge() {
  const viewer = useRecords();
  const loaded = viewer.loader.hasAll(useSignal(viewer.panelTick));
  const rigsOnTheWay = useSignal(viewer.rigs.loading);
  return loaded && rigsOnTheWay === 0 ? null : <span className="tag">Loading…</span>;
}

/** Over the picture's bottom right: what it leaves out, what has been measured, and how to move. */
export function SceneStatus({ stage }: { stage: Stage }) {
  const omissions = useSignal(stage.omissions);
  const camera = useSignal(useViewer().camera);
  return (
    <div className="scene-status">
      {omissions && <p className="scene-omissions">{omissions}</p>}
      <HeatLegend />
      <Measured />
      <p className="muted">{CAMERAS[camera].hint}</p>
    </div>
  );
}

function Measured() {
  const viewer = useViewer();
  const ends = useSignal(measurement(viewer));
  if (!ends) return null;
  const [from, to] = ends;
  const span = from && to && spanOf(viewer.space, from, to);
  const length = (value: number): string => `${formatNumber(Number(value.toFixed(4)))} ${viewer.space.units}`;
  return (
    <output aria-label="Measurement">
      {span
        ? `${length(span.length)} · level ${length(span.level)} · ${span.rise < 0 ? "down" : "up"} ${length(Math.abs(span.rise))}`
        : `Click where the measure ${from ? "ends" : "starts"}`}
    </output>
  );
}
