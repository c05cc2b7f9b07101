import { CAMERA_MODES, type CameraMode, type Viewer } from "../core/viewer";
import type { Command } from "../workspace/command";
import { frameLevel } from "./camera/framing";
import { CAMERAS } from "./camera/gestures";
import { HEAT_PRESETS, heatQuery, showHeatMap, suits } from "./heat/query";
import { measureFromEntity, measurement, toggleMeasuring } from "./measure";

export const CANVAS_ID = "scene-canvas";

/** Flying takes the focus, as its keys work only there. */
export function switchCamera(viewer: Viewer, mode: CameraMode): void {
  viewer.camera.set(mode);
  if (mode === "fly") document.getElementById(CANVAS_ID)?.focus();
}

export const SCENE_COMMANDS: readonly Command[] = [
  { title: "Frame the selection", key: "f", run: (viewer) => viewer.frameSelection() },
  { title: "Frame the whole level", key: "Shift+f", run: frameLevel },
  ...CAMERA_MODES.map((mode, index) => ({
    title: `${CAMERAS[mode].name} camera`,
    key: String(index + 1),
    run: (viewer: Viewer) => switchCamera(viewer, mode),
  })),
  { title: "Measure", key: "m", run: toggleMeasuring },
  { title: "Measure from the chosen entity", run: measureFromEntity },
  {
    title: "Stop measuring",
    key: "Escape",
    available: (viewer) => measurement(viewer).get() !== null,
    run: toggleMeasuring,
  },
  ...Object.entries(HEAT_PRESETS).map(([name, preset]) => ({
    title: `Heat map of ${name.toLowerCase()}`,
    available: (viewer: Viewer) => suits(viewer, preset("")),
    run: (viewer: Viewer) => showHeatMap(viewer, preset(viewer.peer.get())),
  })),
  {
    title: "Remove the heat map",
    available: (viewer) => heatQuery(viewer).get() !== null,
    run: (viewer) => heatQuery(viewer).set(null),
  },
  { title: "Open the console", key: "`", run: () => document.getElementById("console")?.focus() },
];
