import { clamp } from "../core/range";
import type { Axis } from "./axis";

/** Far outside, a browser's lengths would overflow. */
function nearby(percent: number): number {
  return clamp(percent, -110, 110);
}

/** Sets an element's sides to those of some ticks, on an axis that is 100 wide. */
export function stretchOver(element: HTMLElement | null, percent: Axis, start: number, end: number): void {
  element?.style.setProperty("left", `${nearby(percent.left(start))}%`);
  element?.style.setProperty("right", `${nearby(100 - percent.left(end))}%`);
}

/** Moves an element of the class `sliding` across its container, with no layout and no painting. */
export function slideTo(element: HTMLElement | null, percent: number): void {
  element?.style.setProperty("transform", `translateX(round(${nearby(percent)}cqw, 1px))`);
}
