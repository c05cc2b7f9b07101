import "./scene.css";
import { type PointerEvent, useEffect, useRef } from "react";
import { atTick } from "../core/range";
import type { CameraMode, Viewer } from "../core/viewer";
import { sameRecord } from "../data/stream";
import { GhostSwitch } from "../net/ghost";
import { Magnifier } from "../net/Magnifier";
import type { AnyRecord } from "../records/types";
import { hasMoved, pointerIn } from "../ui/drag";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { Choice } from "../ui/parts";
import { hideTip, recordTip, showTip } from "../ui/Tooltip";
import { Console } from "./Console";
import { Stage } from "./stage";

const CAMERAS: Readonly<Record<CameraMode, string>> = { follow: "Follow", orbit: "Orbit" };

export function SceneView() {
  const viewer = useViewer();
  const camera = useSignal(viewer.camera);
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const pressed = useRef<PointerEvent>(null);
  useEffect(() => {
    if (!canvas.current || !overlay.current) return;
    const created = new Stage(viewer, canvas.current, overlay.current);
    stage.current = created;
    return () => created.dispose();
  }, [viewer]);

  const onPointerUp = (up: PointerEvent<HTMLElement>): void => {
    if (up.button !== 0 || !stage.current || !pressed.current || hasMoved(pressed.current, up)) return;
    const point = pointerIn(up.currentTarget, up);
    pick(viewer, stage.current.linesAt(point), stage.current.solidAt(point));
  };
  const onPointerMove = (move: PointerEvent<HTMLElement>): void => {
    const [record] = (move.buttons === 0 && stage.current?.linesAt(pointerIn(move.currentTarget, move))) || [];
    move.currentTarget.style.cursor = record ? "pointer" : "";
    showTip(move, record && recordTip(record));
  };
  return (
    <div className="scene">
      <canvas
        ref={canvas}
        aria-label="3D view"
        onPointerDown={(down) => (pressed.current = down)}
        onPointerUp={onPointerUp}
        onPointerMove={onPointerMove}
        onPointerLeave={hideTip}
      />
      <div ref={overlay} className="scene-labels" />
      <div className="scene-tools">
        <Choice
          label="Camera"
          options={["follow", "orbit"]}
          value={camera}
          onChange={(mode) => viewer.camera.set(mode)}
        >
          {(mode: CameraMode) => CAMERAS[mode]}
        </Choice>
        <GhostSwitch />
        <LoadingBadge />
      </div>
      <Magnifier />
      <Console />
      <p className="scene-hint">Drag to orbit · right-drag to pan · F to frame</p>
    </div>
  );
}

/** Lines win over solids. Clicking again goes on to the next line under the pointer, as checks often overlap. */
function pick(viewer: Viewer, lines: readonly AnyRecord[], solid: AnyRecord | undefined): void {
  const next = lines.findIndex((record) => sameRecord(record, viewer.selection.get())) + 1;
  const record = lines[next] ?? lines[0] ?? solid;
  viewer.select(record);
  // The inspector always shows the chosen entity's state, so a pawn needs no selection of its own.
  if (record?.type === "state") viewer.select(undefined);
}

function LoadingBadge() {
  const viewer = useRecords();
  const loaded = viewer.loader.has("check", atTick(useSignal(viewer.panelTick)));
  return loaded ? null : <span className="tag">Loading…</span>;
}
