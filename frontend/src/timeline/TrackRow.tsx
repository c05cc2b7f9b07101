import { type MouseEvent, type PointerEvent, useCallback, useMemo, useRef } from "react";
import { COLORS } from "../core/colors";
import { type Mark, targetsAt } from "../core/marks";
import { clamp } from "../core/range";
import { sameRecord } from "../data/stream";
import { type AnyRecord, endOf } from "../records/types";
import { pointerIn } from "../ui/drag";
import { useSignal, useViewer } from "../ui/hooks";
import { hideTip, recordTip, showTip } from "../ui/Tooltip";
import { Axis } from "./axis";
import { useCanvas } from "./canvas";
import { fillGap, gapsOf } from "./gaps";
import { axisOf, dragToPan, dragToSelect, tickUnder } from "./gestures";
import { seriesOf } from "./plots/source";
import { RowLabel } from "./RowLabel";
import { LABEL_GAP } from "./Ruler";
import type { Row } from "./rows";
import { timelineOf } from "./state";
import type { Paint } from "./track";

export function TrackRow({ row, top, pinned = false }: { row: Row; top?: number; pinned?: boolean }) {
  const viewer = useViewer();
  const { focus } = timelineOf(viewer);
  const isFocused = useSignal(focus)?.key === row.key;
  const { key, kind, entity, source, offset, run, track, open } = row;
  const { canvas, marks, scale } = useTrackCanvas(row);
  const recordsUnder = (event: MouseEvent) => targetsAt(marks.current, pointerIn(event.currentTarget, event));

  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    hideTip();
    if (dragToPan(viewer, down)) return;
    const tick = tickUnder(viewer, down.currentTarget, down);
    const record = nextOnTick(recordsUnder(down), source.selection.get());
    if (record) source.jumpTo(record, clamp(tick + offset, record.tick, endOf(record)));
    else viewer.playback.seek(tick);
    dragToSelect(viewer, down, tick);
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 0) return;
    const lane = event.currentTarget;
    const record = recordsUnder(event)[0];
    lane.style.cursor = record ? "pointer" : "";
    const readout = () =>
      track.readout?.(tickUnder(viewer, lane, event) + offset, axisOf(viewer, lane).shifted(offset));
    showTip(event, record ? recordTip(record) : readout());
  };
  const takeFocus = (): void => focus.set({ key, byPointer: true });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes which row its buttons and canvas are in.
    <div
      className={`lane lane-${kind}${run === "B" ? " lane-B" : ""}`}
      style={{ height: track.height, top }}
      aria-current={isFocused}
      data-open={open}
      onPointerDown={takeFocus}
      onFocus={takeFocus}
    >
      <RowLabel row={row} pinned={pinned}>
        <div ref={scale} className="lane-scale" />
      </RowLabel>
      <canvas
        ref={canvas}
        aria-label={[entity, track.id === "" ? "summary" : track.label, track.peer, run].filter(Boolean).join(" ")}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerLeave={hideTip}
      />
    </div>
  );
}

function useTrackCanvas(row: Row) {
  const viewer = useViewer();
  const marks = useRef<Mark<AnyRecord>[]>([]);
  const scale = useRef<HTMLDivElement>(null);
  const { source } = row;
  const twinSource = row.twin?.source ?? source;
  const canvas = useCanvas(
    useMemo(() => [viewer.window, source.selection], [viewer, source]),
    useCallback(
      (context, width, height) => {
        let ends = { bottom: "", top: "" };
        const axis = new Axis(viewer.window.get(), width);
        marks.current = [];
        paintRow(row, {
          context,
          axis: axis.shifted(row.offset),
          height,
          twinScale: row.twin?.track.scale?.(axis.shifted(row.twin.offset)),
          marks: marks.current,
          isSelected: (record) => sameRecord(record, row.source.selection.get()),
          showScale(bottom, top) {
            ends = { bottom, top };
          },
        });
        Object.assign(scale.current?.dataset ?? {}, ends);
      },
      [viewer, row],
    ),
    useMemo(() => [seriesOf(source).revision, seriesOf(twinSource).revision], [source, twinSource]),
  );
  return { canvas, marks, scale };
}

/** The best of the records or, once that is selected, the next of those that share its tick and so its mark. */
function nextOnTick(records: readonly AnyRecord[], selected: AnyRecord | undefined): AnyRecord | undefined {
  const stacked = records.filter(({ tick }) => tick === records[0]?.tick);
  return stacked[stacked.findIndex((record) => sameRecord(record, selected)) + 1] ?? stacked[0];
}

function paintRow({ source, offset, track }: Row, paint: Paint): void {
  const { context, axis, height } = paint;
  context.fillStyle = COLORS.grid;
  const ruler = axis.shifted(-offset);
  for (const tick of ruler.every(ruler.roundStep(LABEL_GAP, source.tickRate))) {
    context.fillRect(Math.floor(ruler.centre(tick)), 0, 1, height);
  }
  context.save();
  track.draw(paint);
  context.restore();
  const { loader, bounds } = source;
  const unloaded = () =>
    gapsOf(loader.coverage(track.reads), axis.ticks, bounds).filter((gap) => !loader.has(track.reads, gap));
  for (const gap of track.gaps?.(axis) ?? unloaded()) fillGap(paint, gap, source, track.records);
}
