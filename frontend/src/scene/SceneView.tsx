import "./scene.css";
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Magnifier } from "../net/Magnifier";
import { PlayOverlay } from "../play/PlayOverlay";
import { hasMoved, pointerIn } from "../ui/drag";
import { useSignal, useViewer } from "../ui/hooks";
import { hideTip, showTip } from "../ui/Tooltip";
import { Console } from "./Console";
import { CANVAS_ID } from "./commands";
import { Handles } from "./Handles";
import { measurement, wantsPoint } from "./measure";
import { click, tipAt } from "./pointing";
import { SceneBar, SceneStatus } from "./SceneBar";
import { Stage } from "./stage";

/** Looking under the pointer goes through every line, so it waits until the pointer rests. */
const HOVER_DELAY_MS = 40;

interface Props {
  name?: string;
  /** Only the picture, for a view that follows another's controls. */
  bare?: boolean;
  /** Laid over the picture. */
  children?: ReactNode;
}

export function SceneView({ name = "3D view", bare, children }: Props) {
  const viewer = useViewer();
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const pointing = usePointing(stage);
  const isPlacing = wantsPoint(useSignal(measurement(viewer)));
  useEffect(() => {
    if (!canvas.current || !overlay.current) return;
    const created = new Stage(viewer, canvas.current, overlay.current);
    setStage(created);
    return () => created.dispose();
  }, [viewer]);
  return (
    <div className={isPlacing ? "scene placing" : "scene"}>
      {!bare && <SceneBar />}
      <canvas ref={canvas} id={bare ? undefined : CANVAS_ID} aria-label={name} tabIndex={0} {...pointing} />
      <div ref={overlay} className="scene-labels" />
      {stage && <Handles stage={stage} />}
      <Magnifier />
      {children}
      {!bare && (
        <>
          <PlayOverlay />
          <Console />
          {stage && <SceneStatus stage={stage} />}
        </>
      )}
    </div>
  );
}

function usePointing(stage: Stage | undefined) {
  const viewer = useViewer();
  const pressed = useRef<PointerEvent>(null);
  const hover = useRef<ReturnType<typeof setTimeout>>(undefined);
  const stopHovering = (): void => {
    clearTimeout(hover.current);
    hideTip();
  };
  return {
    onPointerLeave: stopHovering,
    onWheel: stopHovering,
    onPointerDown(down: PointerEvent): void {
      pressed.current = document.pointerLockElement ? null : down;
      stopHovering();
    },
    onPointerUp(up: PointerEvent<HTMLElement>): void {
      if (up.button !== 0 || !stage || !pressed.current || hasMoved(pressed.current, up)) return;
      click(viewer, stage, pointerIn(up.currentTarget, up));
    },
    onPointerMove(move: PointerEvent<HTMLElement>): void {
      const canvas = move.currentTarget;
      clearTimeout(hover.current);
      if (!stage || move.buttons !== 0 || document.pointerLockElement) return;
      hover.current = setTimeout(() => {
        const tip = tipAt(stage.picker, pointerIn(canvas, move));
        canvas.style.cursor = tip ? "pointer" : "";
        showTip(move, tip);
      }, HOVER_DELAY_MS);
    },
  };
}
