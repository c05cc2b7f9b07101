import { clamp, type TickRange } from "./range";
import { Signal } from "./signal";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8] as const;

/** A follower that is further behind than this jumps to the newest tick. */
const MAX_LIVE_LAG_SECONDS = 1.5;
/** After a longer pause between frames, as in a hidden tab, playback does not try to catch up. */
const MAX_FRAME_SECONDS = 0.25;

export type PlayMode = "paused" | "playing" | "live";

export interface Reel {
  bounds(): TickRange;
  tickRate(): number;
  isLive(): boolean;
  isLoaded(tick: number): boolean;
  /** The selected ticks. */
  range(): TickRange | undefined;
}

/** The playhead. It is always on a whole tick of the session. */
export class Playback {
  readonly tick: Signal<number>;
  readonly mode = new Signal<PlayMode>("paused");
  readonly speed = new Signal<number>(1);
  /** Whether playing goes round the selected range, once it is in it. */
  readonly loops = new Signal(true);
  private fraction = 0;

  constructor(private readonly reel: Reel) {
    this.tick = new Signal(reel.bounds().from);
  }

  seek(tick: number): void {
    this.mode.set("paused");
    this.moveTo(tick);
  }

  step(ticks: number): void {
    this.seek(this.tick.get() + ticks);
  }

  toggle(): void {
    if (this.mode.get() !== "paused") {
      this.mode.set("paused");
      return;
    }
    const { from, to } = this.reel.bounds();
    const loop = this.loop();
    if (this.tick.get() === loop?.to) this.moveTo(loop.from);
    else if (this.tick.get() === to && !this.reel.isLive()) this.moveTo(from);
    this.mode.set("playing");
  }

  followLive(): void {
    this.moveTo(this.reel.bounds().to);
    this.mode.set("live");
  }

  /** Moves on by the time since the last frame. It waits for records rather than play past them. */
  advance(seconds: number): void {
    if (this.mode.get() === "paused") return;
    const { to } = this.reel.bounds();
    const rate = this.reel.tickRate();
    const following = this.mode.get() === "live";
    if (following && to - this.tick.get() > MAX_LIVE_LAG_SECONDS * rate) this.moveTo(to);
    const ticks = this.fraction + Math.min(seconds, MAX_FRAME_SECONDS) * rate * (following ? 1 : this.speed.get());
    const reached = this.tick.get() + Math.floor(ticks);
    const loop = following ? undefined : this.loop();
    if (loop && reached > loop.to) {
      this.moveTo(loop.from);
      return;
    }
    const next = Math.min(reached, to);
    if (!this.reel.isLoaded(next)) return;
    this.fraction = ticks % 1;
    this.tick.set(next);
    if (next === to && !loop && !this.reel.isLive()) this.mode.set("paused");
  }

  /** Goes to the next of `SPEEDS`, up or down. */
  shiftSpeed(direction: 1 | -1): void {
    const speed = this.speed.get();
    const next = direction > 0 ? SPEEDS.find((other) => other > speed) : SPEEDS.findLast((other) => other < speed);
    this.speed.set(next ?? speed);
  }

  /** Call when the session's first or last tick has changed. */
  keepInBounds(): void {
    const { from, to } = this.reel.bounds();
    this.tick.set(clamp(this.tick.get(), from, to));
  }

  /** The range, while the playhead has not passed it. */
  private loop(): TickRange | undefined {
    const range = this.loops.get() ? this.reel.range() : undefined;
    return range && this.tick.get() <= range.to ? range : undefined;
  }

  private moveTo(tick: number): void {
    const { from, to } = this.reel.bounds();
    this.fraction = 0;
    this.tick.set(clamp(Math.floor(tick), from, to));
  }
}

/** Advances the playback on every frame while it is not paused. Returns a function that stops it. */
export function runClock(playback: Playback): () => void {
  let frame = 0;
  let before: number | undefined;
  const askForFrame = (): void => {
    cancelAnimationFrame(frame);
    if (playback.mode.get() !== "paused") frame = requestAnimationFrame(onFrame);
  };
  const onFrame = (now: number): void => {
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    playback.advance(seconds);
    // Only now, so that the drawing which this tick asked for comes first. Otherwise every other tick would be drawn.
    askForFrame();
  };
  const unsubscribe = playback.mode.subscribe(() => {
    before = undefined;
    askForFrame();
  });
  return () => {
    unsubscribe();
    cancelAnimationFrame(frame);
  };
}
