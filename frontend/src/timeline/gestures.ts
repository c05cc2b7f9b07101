import type { PointerEvent } from "react";
import { panWindow, zoomWindow } from "../core/timeWindow";
import type { Viewer } from "../core/viewer";
import { hasMoved, pointerIn, startDrag } from "../ui/drag";
import { selectRange } from "./actions";
import { Axis } from "./axis";

const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 30;

export function axisOf(viewer: Viewer, lane: Element): Axis {
  return new Axis(viewer.window.get(), lane.clientWidth);
}

export function tickUnder(viewer: Viewer, lane: Element, pointer: Pick<MouseEvent, "clientX" | "clientY">): number {
  return axisOf(viewer, lane).tickAt(pointerIn(lane, pointer).x);
}

/** Pans if the press is with Shift or not with the main button, and says whether it is. */
export function dragToPan(viewer: Viewer, down: PointerEvent<HTMLElement>): boolean {
  if (down.button === 0 && !down.shiftKey) return false;
  const { window, pixelsPerTick } = axisOf(viewer, down.currentTarget);
  startDrag(down, (now) =>
    viewer.window.set(panWindow(window, (down.clientX - now.clientX) / pixelsPerTick, viewer.windowLimits)),
  );
  return true;
}

/** Once the press has moved, selects from the `fixed` tick to the one under the pointer. */
export function dragToSelect(
  viewer: Viewer,
  down: PointerEvent<HTMLElement>,
  fixed: number,
  lane?: Element | null,
): void {
  const measured = lane ?? down.currentTarget;
  let dragging = false;
  startDrag(down, (now) => {
    dragging ||= hasMoved(down, now);
    if (dragging) selectRange(viewer, fixed, tickUnder(viewer, measured, now));
  });
}

/** Over a lane the wheel zooms, and pans when it goes sideways or Shift is held. Over the labels it scrolls. */
export function onWheel(viewer: Viewer, event: WheelEvent): void {
  const lane = event.target;
  if (!(lane instanceof HTMLCanvasElement)) return;
  event.preventDefault();
  const axis = axisOf(viewer, lane);
  const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const pixels = (sideways ? event.deltaX : event.deltaY) * scale;
  const anchor = axis.timeAt(pointerIn(lane, event).x);
  viewer.window.set(
    sideways || event.shiftKey
      ? panWindow(axis.window, pixels / axis.pixelsPerTick, viewer.windowLimits)
      : zoomWindow(axis.window, anchor, Math.exp(pixels * ZOOM_PER_PIXEL), viewer.windowLimits),
  );
}
