import type { Axis } from "./axis";

/** Sets an element's sides to those of some ticks, on an axis that is 100 wide. */
export function stretchOver(element: HTMLElement | null, percent: Axis, start: number, end: number): void {
  // Far outside, a browser's lengths would overflow.
  const side = (value: number): string => `${Math.min(Math.max(value, -10), 110)}%`;
  element?.style.setProperty("left", side(percent.left(start)));
  element?.style.setProperty("right", side(100 - percent.left(end)));
}
