import { type PointerEvent, useCallback, useEffect, useMemo, useRef } from "react";
import { COLORS } from "../core/colors";
import { watch } from "../core/signal";
import { fitWindow } from "../core/timeWindow";
import type { Viewer } from "../core/viewer";
import { isRefusal } from "../records/decision";
import { endOf, isCorrection } from "../records/types";
import { pointerIn, startDrag } from "../ui/drag";
import { useViewer } from "../ui/hooks";
import { Axis } from "./axis";
import { drawGlyph, useCanvas } from "./canvas";

/** The whole session: the chosen entity's spans, all corrections and refusals, and a frame round what the timeline shows. */
export function Overview() {
  const viewer = useViewer();
  const frame = useRef<HTMLDivElement>(null);
  const needle = useRef<HTMLDivElement>(null);
  const canvas = useCanvas(
    useMemo(() => [viewer.panelRevision, viewer.session, viewer.peer, viewer.entity], [viewer]),
    useCallback(
      (context, width, height) => drawOverview(viewer, context, new Axis(viewer.windowLimits, width), height),
      [viewer],
    ),
  );
  useEffect(() => {
    const place = (): void => {
      const percent = new Axis(viewer.windowLimits, 100);
      const { start, end } = viewer.window.get();
      frame.current?.style.setProperty("left", `${percent.left(start)}%`);
      frame.current?.style.setProperty("right", `${100 - percent.left(end)}%`);
      needle.current?.style.setProperty("left", `${percent.centre(viewer.tick)}%`);
    };
    place();
    return watch([viewer.window, viewer.playback.tick, viewer.session], place);
  }, [viewer]);

  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    const strip = down.currentTarget;
    const go = (pointer: Pick<MouseEvent, "clientX" | "clientY">): void => {
      const tick = new Axis(viewer.windowLimits, strip.clientWidth).tickAt(pointerIn(strip, pointer).x);
      const { start, end } = viewer.window.get();
      viewer.window.set(fitWindow(tick - (end - start) / 2, end - start, viewer.windowLimits));
      viewer.playback.seek(tick);
    };
    go(down);
    startDrag(down, go);
  };
  return (
    <div className="overview" title="The whole session">
      <canvas ref={canvas} aria-label="Overview" onPointerDown={onPointerDown} />
      <div ref={frame} className="overview-frame" />
      <div ref={needle} className="needle" />
    </div>
  );
}

function drawOverview(viewer: Viewer, context: CanvasRenderingContext2D, axis: Axis, height: number): void {
  const { cache, bounds, palette } = viewer;
  const spans = cache.range("span", bounds, { peer: viewer.peer.get(), entity: viewer.entity.get() });
  // Earlier spans go on top, so that a span covers those nested in it.
  for (const span of spans.reverse()) {
    const left = axis.left(span.tick);
    context.fillStyle = palette.name(span.name);
    context.fillRect(left, height - 8, Math.max(1, axis.left(Math.min(endOf(span), bounds.to) + 1) - left - 1), 5);
  }
  const refusals = cache.range("decision", bounds).filter(isRefusal);
  for (const x of new Set(refusals.map((decision) => Math.round(axis.centre(decision.tick))))) {
    drawGlyph(context, "cross", { x, y: 7 }, 2.5, COLORS.bad);
  }
  const corrections = cache.range("event", bounds).filter(isCorrection);
  for (const x of new Set(corrections.map((event) => Math.round(axis.centre(event.tick))))) {
    drawGlyph(context, "diamond", { x, y: 7 }, 3, COLORS.warning);
  }
}
