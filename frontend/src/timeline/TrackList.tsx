import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../core/range";
import { useSignal, useViewer } from "../ui/hooks";
import type { Group, Row } from "./rows";
import { rowKey, timelineOf } from "./state";
import { TrackRow } from "./TrackRow";

/** Rows this near the edge are made too, so that scrolling shows no blank ones. */
const SPARE_PIXELS = 100;
/** Under a group's last row. */
const GROUP_GAP = 4;

interface Extent {
  top: number;
  bottom: number;
}

interface PlacedGroup extends Extent {
  head: Row;
  rows: (Extent & { row: Row })[];
}

function place(groups: readonly Group[]): PlacedGroup[] {
  let y = 0;
  const take = (height: number): Extent => {
    y += height;
    return { top: y - height, bottom: y };
  };
  return groups.map(({ head, rows }) => {
    const { top } = take(head.track.height);
    const placed = rows.map((row) => ({ row, ...take(row.track.height) }));
    return { head, rows: placed, top, bottom: take(rows.length > 0 ? GROUP_GAP : 0).bottom };
  });
}

/** A row with what is unfolded under it, and with room above for its group's head. */
function extentOf(groups: readonly PlacedGroup[], key: string | undefined): Extent | undefined {
  for (const { head, rows, top, bottom } of groups) {
    if (head.key === key) return { top, bottom };
    const index = rows.findIndex(({ row }) => row.key === key);
    const own = rows[index];
    if (!own) continue;
    const next = rows.slice(index + 1).find(({ row }) => row.depth <= own.row.depth);
    return { top: own.top - head.track.height, bottom: next?.top ?? bottom };
  }
  return undefined;
}

/** Scrolls as little as it takes. Of something too tall, it shows the top. */
function reveal(list: HTMLElement | null, extent: Extent | undefined): void {
  if (list && extent)
    list.scrollTop = clamp(list.scrollTop, Math.min(extent.bottom - list.clientHeight, extent.top), extent.top);
}

/** The scrolling part of the timeline. Only the rows in view exist, so it may have any number. */
export function TrackList({
  groups,
  lead,
  children,
}: {
  groups: readonly Group[];
  lead: string | undefined;
  children: ReactNode;
}) {
  const list = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, bottom: 0 });
  const placed = place(groups);
  const letGo = useScrolling(list, placed, lead);
  const measure = (): void => {
    const { scrollTop = 0, clientHeight = 0 } = list.current ?? {};
    setView({ top: scrollTop - SPARE_PIXELS, bottom: scrollTop + clientHeight + SPARE_PIXELS });
  };
  const measuring = useRef(measure);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measuring.current);
    if (list.current) resizes.observe(list.current);
    return () => resizes.disconnect();
  }, []);
  const isNear = ({ top, bottom }: Extent): boolean => top < view.bottom && bottom > view.top;
  return (
    <div ref={list} className="track-list" onScroll={measure} onWheel={letGo} onPointerDown={letGo}>
      <div style={{ height: placed.at(-1)?.bottom }}>
        {placed.filter(isNear).map(({ head, rows, top, bottom }) => (
          <div key={head.key} className="lane-group" style={{ top, height: bottom - top }}>
            <TrackRow row={head} />
            {rows.filter(isNear).map((each) => (
              <TrackRow key={each.row.key} row={each.row} top={each.top - top} />
            ))}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}

/**
 * Keeps the chosen entity in view while rows arrive above it, until the user takes over, and shows each row that gets
 * the focus. Returns what to call when the user takes over.
 */
function useScrolling(list: RefObject<HTMLElement | null>, groups: readonly PlacedGroup[], lead: string | undefined) {
  const viewer = useViewer();
  const focus = useSignal(timelineOf(viewer).focus);
  const frames = useSignal(viewer.frameRequests);
  const target = useRef<{ key: string; shown?: string }>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a request to frame the selection shows its entity again.
  useEffect(() => {
    target.current = lead === undefined ? undefined : { key: rowKey(lead) };
  }, [lead, frames]);
  useEffect(() => {
    if (focus) target.current = focus.byPointer ? undefined : { key: focus.key };
  }, [focus]);
  useEffect(() => {
    const extent = extentOf(groups, target.current?.key);
    // Only when it has moved, or this would undo the user's own scrolling.
    const where = `${extent?.top} ${extent?.bottom} ${list.current?.clientHeight}`;
    if (!target.current || target.current.shown === where) return;
    target.current.shown = where;
    reveal(list.current, extent);
  });
  return (): void => {
    target.current = undefined;
  };
}
