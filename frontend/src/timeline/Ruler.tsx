import { type PointerEvent, useCallback, useMemo } from "react";
import { COLORS } from "../core/colors";
import { formatSeconds } from "../records/format";
import { startDrag } from "../ui/drag";
import { useViewer } from "../ui/hooks";
import { Axis } from "./axis";
import { useCanvas } from "./canvas";
import { dragToPan, tickUnder } from "./gestures";

/** The least distance in pixels between two labels, and so between the tracks' grid lines. */
export const LABEL_GAP = 104;
const NOTCH_GAP = 8;

export function Ruler() {
  const viewer = useViewer();
  const canvas = useCanvas(
    useMemo(() => [viewer.window], [viewer]),
    useCallback(
      (context, width, height) => drawRuler(context, new Axis(viewer.window.get(), width), height, viewer.tickRate),
      [viewer],
    ),
  );
  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    if (dragToPan(viewer, down)) return;
    const lane = down.currentTarget;
    viewer.playback.seek(tickUnder(viewer, lane, down));
    startDrag(down, (now) => viewer.playback.seek(tickUnder(viewer, lane, now)));
  };
  return <canvas ref={canvas} aria-label="Ruler" onPointerDown={onPointerDown} />;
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
    context.fillRect(x, 5, 1, height);
    context.fillStyle = COLORS.text;
    context.fillText(label, x + 5, 11);
    context.fillStyle = COLORS.muted;
    context.fillText(
      formatSeconds(seconds, Number.isInteger(seconds) ? 0 : 2),
      x + 11 + context.measureText(label).width,
      11,
    );
  }
}
