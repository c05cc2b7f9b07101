import { type PointerEvent, useCallback, useEffect, useMemo, useRef } from "react";
import { watch } from "../core/signal";
import { fitWindow } from "../core/timeWindow";
import type { Viewer } from "../core/viewer";
import { pointerIn, startDrag } from "../ui/drag";
import { useSignal, useViewer } from "../ui/hooks";
import { hideTip } from "../ui/Tooltip";
import { Axis } from "./axis";
import { useCanvas } from "./canvas";
import { gapsOf, shade } from "./gaps";
import { slideTo, stretchOver } from "./stretchOver";
import { bunchesOfCounts, drawTally } from "./tally";
import { drawTimeMarks } from "./timeMarks";
import { CORRECTIONS, REFUSALS } from "./tracks/kinds";
import { drawSpanStrip } from "./tracks/spans";
import { drawTroubles, mainSpansOf } from "./tracks/summary";
import { useTimeMarks } from "./useTimeMarks";
import { countCorrections, countRefusals, countsOf, wholeStripOf } from "./wholeSession";

/** The whole session: marks, all corrections and refusals, the chosen entity's spans, and a frame round what is shown. */
export function Overview() {
  const viewer = useViewer();
  const { shown, press, onPointerMove } = useTimeMarks();
  const canvas = useCanvas(
    useMemo(
      () => [
        ...[viewer.trackRevision, viewer.session, viewer.peer, viewer.entity, viewer.markSets],
        ...[countsOf(viewer).revision, wholeStripOf(viewer)],
      ],
      [viewer],
    ),
    useCallback(
      (context, width, height) => {
        const axis = new Axis(viewer.windowLimits, width);
        drawRecords(viewer, context, axis, height);
        shown.current = drawTimeMarks(context, axis, viewer.markSets.get(), 5);
      },
      [viewer, shown],
    ),
  );
  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    if (press(down)) return;
    const strip = down.currentTarget;
    const go = (pointer: Pick<MouseEvent, "clientX" | "clientY">): void => {
      const tick = new Axis(viewer.windowLimits, strip.clientWidth).tickAt(pointerIn(strip, pointer).x);
      const { start, end } = viewer.window.get();
      viewer.playback.seek(tick);
      viewer.window.set(fitWindow(tick - (end - start) / 2, end - start, viewer.windowLimits));
    };
    go(down);
    startDrag(down, go);
  };
  return (
    <div className="overview">
      <canvas
        ref={canvas}
        aria-label="Overview"
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={hideTip}
      />
      <Frames />
    </div>
  );
}

function Frames() {
  const viewer = useViewer();
  const range = useSignal(viewer.range);
  const frame = useRef<HTMLDivElement>(null);
  const band = useRef<HTMLDivElement>(null);
  const needle = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = (): void => {
      const percent = new Axis(viewer.windowLimits, 100);
      const { start, end } = viewer.window.get();
      stretchOver(frame.current, percent, start, end);
      if (range) stretchOver(band.current, percent, range.from, range.to + 1);
      slideTo(needle.current, percent.centre(viewer.tick));
    };
    place();
    return watch([viewer.window, viewer.playback.tick, viewer.session], place);
  }, [viewer, range]);
  return (
    <>
      {range && <div ref={band} className="range-band" />}
      <div ref={frame} className="overview-frame" />
      <div ref={needle} className="needle sliding" />
    </>
  );
}

function drawRecords(viewer: Viewer, context: CanvasRenderingContext2D, axis: Axis, height: number): void {
  const surface = { context, axis, height, marks: [] };
  const entity = viewer.entity.get();
  const strip = { top: height - 5, height: 4 };
  const rows = [height - 9.5, height - 17] as const;
  if (viewer.loader.isHeavy) {
    const [corrections, refusals] = [countCorrections(viewer), countRefusals(viewer)];
    drawSpanStrip(surface, viewer, wholeStripOf(viewer).get().value ?? [], strip);
    drawTally(context, axis, bunchesOfCounts(refusals.buckets, axis), { ...REFUSALS, y: rows[0] });
    drawTally(context, axis, bunchesOfCounts(corrections.buckets, axis), { ...CORRECTIONS, y: rows[1] });
    for (const gap of [...corrections.gaps, ...refusals.gaps]) shade(surface, gap);
    return;
  }
  if (entity !== undefined) drawSpanStrip(surface, viewer, mainSpansOf(viewer, entity), strip);
  drawTroubles(surface, viewer.cache, rows);
  for (const gap of gapsOf(viewer.loader.coverage("event"), axis.ticks, viewer.bounds)) shade(surface, gap);
}
