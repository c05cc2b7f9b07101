import { atTick, clamp, contains, type TickRange } from "./range";

/** What the timeline shows, in fractions of ticks. Tick t fills the cell from t to t + 1. */
export interface TimeWindow {
  readonly start: number;
  readonly end: number;
}

const MIN_TICKS = 8;

export function wholeWindow(bounds: TickRange): TimeWindow {
  return { start: bounds.from, end: Math.max(bounds.to + 1, bounds.from + MIN_TICKS) };
}

/** A window of that start and width, moved and cut as little as it takes to lie within `limits`. */
export function fitWindow(start: number, width: number, limits: TimeWindow): TimeWindow {
  const fitted = clamp(width, MIN_TICKS, limits.end - limits.start);
  const from = clamp(start, limits.start, limits.end - fitted);
  return { start: from, end: from + fitted };
}

/** Multiplies the width by `factor` and keeps `anchor` where it is on screen. */
export function zoomWindow(window: TimeWindow, anchor: number, factor: number, limits: TimeWindow): TimeWindow {
  const width = window.end - window.start;
  const zoomed = Math.max(width * factor, MIN_TICKS);
  return fitWindow(anchor - ((anchor - window.start) * zoomed) / width, zoomed, limits);
}

export function panWindow(window: TimeWindow, ticks: number, limits: TimeWindow): TimeWindow {
  return fitWindow(window.start + ticks, window.end - window.start, limits);
}

/** The same window while it shows `tick`; else one that shows it, `share` of the way across. */
export function revealTick(window: TimeWindow, tick: number, share: number, limits: TimeWindow): TimeWindow {
  if (contains(ticksIn(window), atTick(tick))) return window;
  const width = window.end - window.start;
  return fitWindow(tick + 0.5 - width * share, width, limits);
}

export function ticksIn(window: TimeWindow): TickRange {
  return { from: Math.floor(window.start), to: Math.ceil(window.end) - 1 };
}
