import { clamp, type TickRange } from "../core/range";
import { type TimeWindow, ticksIn } from "../core/timeWindow";

/** Between ticks and pixels, for one window and one width. */
export class Axis {
  readonly pixelsPerTick: number;
  readonly ticks: TickRange;

  constructor(
    readonly window: TimeWindow,
    readonly width: number,
  ) {
    this.pixelsPerTick = width / (window.end - window.start);
    this.ticks = ticksIn(window);
  }

  /** The same pixels, for a session whose ticks are this many later. */
  shifted(ticks: number): Axis {
    return new Axis({ start: this.window.start + ticks, end: this.window.end + ticks }, this.width);
  }

  /** Where the tick's cell begins. */
  left(tick: number): number {
    return (tick - this.window.start) * this.pixelsPerTick;
  }

  centre(tick: number): number {
    return this.left(tick + 0.5);
  }

  /** In fractions of ticks. */
  timeAt(x: number): number {
    return this.window.start + x / this.pixelsPerTick;
  }

  /** The tick under a pixel. Past either edge, the last one that shows. */
  tickAt(x: number): number {
    return clamp(Math.floor(this.timeAt(x)), this.ticks.from, this.ticks.to);
  }

  /** The visible multiples of `step`. */
  every(step: number): number[] {
    const first = Math.ceil(this.ticks.from / step);
    const count = Math.floor(this.ticks.to / step) - first + 1;
    return Array.from({ length: count }, (_, index) => (first + index) * step);
  }

  /** The smallest round number of ticks that is at least `pixels` wide: a part of a second, or whole seconds. */
  roundStep(pixels: number, tickRate: number): number {
    const least = pixels / this.pixelsPerTick;
    const second = Math.max(1, Math.round(tickRate));
    const steps = [...SMALL_STEPS.filter((step) => second % step === 0), ...ROUND_SECONDS.map((s) => s * second)];
    const hour = 3600 * second;
    return steps.find((step) => step >= least) ?? 10 ** Math.ceil(Math.log10(least / hour)) * hour;
  }
}

const SMALL_STEPS = [1, 2, 5, 8, 10, 16, 25, 30, 32, 50, 60, 64];
const ROUND_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];
