import type { PointerEvent as ReactPointerEvent } from "react";

/** Calls `onMove` until the pointer that has just gone down is let go, wherever it goes. */
export function startDrag(down: ReactPointerEvent<HTMLElement>, onMove: (event: PointerEvent) => void): void {
  const element = down.currentTarget;
  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", onMove);
  element.addEventListener("lostpointercapture", () => element.removeEventListener("pointermove", onMove), {
    once: true,
  });
}

/** A press that moves further than this many pixels is a drag, not a click. */
const CLICK_SLOP = 4;

type Pointer = Pick<MouseEvent, "clientX" | "clientY">;

export function hasMoved(from: Pointer, to: Pointer): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > CLICK_SLOP;
}

/** The pointer's place in pixels from the element's top left. */
export function pointerIn(element: Element, { clientX, clientY }: Pointer): { x: number; y: number } {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
