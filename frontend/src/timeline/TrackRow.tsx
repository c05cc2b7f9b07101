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
  const { key, kind, entity, track, open } = row;
  const { canvas, marks, scale } = useTrackCanvas(row);
  const recordsUnder = (event: MouseEvent) => targetsAt(marks.current, pointerIn(event.currentTarget, event));

  const onPointerDown = (down: PointerEvent<HTMLElement>): void => {
    hideTip();
    if (dragToPan(viewer, down)) return;
    const tick = tickUnder(viewer, down.currentTarget, down);
    const record = nextOnTick(recordsUnder(down), viewer.selection.get());
    if (record) viewer.jumpTo(record, clamp(tick, record.tick, endOf(record)));
    else viewer.playback.seek(tick);
    dragToSelect(viewer, down, tick);
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 0) return;
    const lane = event.currentTarget;
    const record = recordsUnder(event)[0];
    lane.style.cursor = record ? "pointer" : "";
    showTip(event, record ? recordTip(record) : track.readout?.(tickUnder(viewer, lane, event), axisOf(viewer, lane)));
  };
  const takeFocus = (): void => focus.set({ key, byPointer: true });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes which row its buttons and canvas are in.
    <div
      className={`lane lane-${kind}`}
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
        aria-label={[entity, kind === "track" ? track.label : "summary", track.peer].filter(Boolean).join(" ")}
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
  const canvas = useCanvas(
    useMemo(() => [viewer.window, viewer.selection, seriesOf(row.source).revision], [viewer, row.source]),
    useCallback(
      (context, width, height) => {
        let ends = { bottom: "", top: "" };
        marks.current = [];
        paintRow(row, {
          context,
          axis: new Axis(viewer.window.get(), width),
          height,
          marks: marks.current,
          isSelected: (record) => sameRecord(record, viewer.selection.get()),
          showScale(bottom, top) {
            ends = { bottom, top };
          },
        });
        Object.assign(scale.current?.dataset ?? {}, ends);
      },
      [viewer, row],
    ),
  );
  return { canvas, marks, scale };
}

/** The best of the records or, once that is selected, the next of those that share its tick and so its mark. */
function nextOnTick(records: readonly AnyRecord[], selected: AnyRecord | undefined): AnyRecord | undefined {
  const stacked = records.filter(({ tick }) => tick === records[0]?.tick);
  return stacked[stacked.findIndex((record) => sameRecord(record, selected)) + 1] ?? stacked[0];
}

function paintRow({ source, track }: Row, paint: Paint): void {
  const { context, axis, height } = paint;
  context.fillStyle = COLORS.grid;
  for (const tick of axis.every(axis.roundStep(LABEL_GAP, source.tickRate))) {
    context.fillRect(Math.floor(axis.centre(tick)), 0, 1, height);
  }
  context.save();
  track.draw(paint);
  context.restore();
  const { loader, bounds } = source;
  const unloaded = () =>
    gapsOf(loader.coverage(track.reads), axis.ticks, bounds).filter((gap) => !loader.has(track.reads, gap));
  for (const gap of track.gaps?.(axis) ?? unloaded()) fillGap(paint, gap, source, track.records);
}
