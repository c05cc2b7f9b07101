import { type PointerEvent, useCallback, useMemo } from "react";
import { COLORS } from "../core/colors";
import { formatSeconds } from "../records/format";
import { startDrag } from "../ui/drag";
import { useViewer } from "../ui/hooks";
import { hideTip } from "../ui/Tooltip";
import { Axis } from "./axis";
import { useCanvas } from "./canvas";
import { dragToPan, tickUnder } from "./gestures";
import { drawTimeMarks } from "./timeMarks";
import { useTimeMarks } from "./useTimeMarks";

/** The least distance in pixels between two labels, and so between the tracks' grid lines. */
export const LABEL_GAP = 104;
const NOTCH_GAP = 8;

export function Ruler() {
  const viewer = useViewer();
  const { shown, press, onPointerMove } = useTimeMarks();
  const canvas = useCanvas(
    useMemo(() => [viewer.window, viewer.markSets], [viewer]),
    useCallback(
      (context, width, height) => {
        const axis = new Axis(viewer.window.get(), width);
        drawRuler(context, axis, height, viewer.tickRate);
        shown.current = drawTimeMarks(context, axis, viewer.markSets.get(), height - 5);
      },
      [viewer, shown],
    ),
  );
  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    if (dragToPan(viewer, down) || press(down)) return;
    const lane = down.currentTarget;
    viewer.playback.seek(tickUnder(viewer, lane, down));
    // Measured once, since measuring would lay the page out a second time on each frame of the drag.
    const { left, width } = lane.getBoundingClientRect();
    startDrag(down, (now) => viewer.playback.seek(new Axis(viewer.window.get(), width).tickAt(now.clientX - left)));
  };
  return (
    <canvas
      ref={canvas}
      aria-label="Ruler"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerLeave={hideTip}
    />
  );
}

function drawRuler(context: CanvasRenderingContext2D, axis: Axis, height: number, tickRate: number): void {
  const step = axis.roundStep(LABEL_GAP, tickRate);
  context.fillStyle = COLORS.quiet;
  for (const tick of axis.every(axis.roundStep(NOTCH_GAP, tickRate))) {
    context.fillRect(Math.floor(axis.centre(tick)), height - 3, 1, 3);
  }
  for (const tick of axis.every(step)) {
    const x = Math.floor(axis.centre(tick));
    const label = String(tick);
    const seconds = tick / tickRate;
    context.fillStyle = COLORS.quiet;
    context.fillRect(x, 3, 1, height);
    context.fillStyle = COLORS.text;
    context.fillText(label, x + 5, 9);
    context.fillStyle = COLORS.muted;
    context.fillText(
      formatSeconds(seconds, Number.isInteger(seconds) ? 0 : 2),
      x + 11 + context.measureText(label).width,
      9,
    );
  }
}
