// While the playhead moves, the 3D view takes most of a frame's time. All else that is redrawn shares the rest.
import { Signal, throttled, type Unsubscribe } from "./signal";

/** No chore is begun once a frame's have taken this long. */
const SLICE_MS = 0.7;
/** Where frames are slow, a chore does not wait longer than this. */
const PATIENCE_MS = 600;
/** The playhead counts as moving for this long after it has. */
const MOTION_MS = 100;

type Chore = () => void;

/** With the time at which each was asked for, oldest first. */
const waiting = new Map<Chore, number>();
let isScheduled = false;
let isWorking = false;
let movingUntil = 0;
let movedAt = -Infinity;

/** Call when the playhead moves. One jump or step is no motion, and is answered in full at once. */
export function noteMotion(): void {
  const now = performance.now();
  if (now - movedAt < MOTION_MS) movingUntil = now + MOTION_MS;
  movedAt = now;
}

/** Runs the chore now or, while the playhead moves, in a frame that has time for it. It does not queue twice. */
export function whenThereIsTime(chore: Chore): void {
  if (performance.now() >= movingUntil) {
    waiting.delete(chore);
    chore();
  } else if (!waiting.has(chore)) {
    waiting.set(chore, performance.now());
    schedule();
  }
}

/** Whether the caller is a chore that has been given its time, and so should not put its work off to the next frame. */
export function isInFrame(): boolean {
  return isWorking;
}

export function cancelChore(chore: Chore): void {
  waiting.delete(chore);
}

function schedule(): void {
  if (isScheduled || waiting.size === 0) return;
  isScheduled = true;
  requestAnimationFrame(() => void work());
}

async function work(): Promise<void> {
  const start = performance.now();
  isWorking = true;
  for (const [chore, since] of [...waiting]) {
    if (start < movingUntil && performance.now() - start > SLICE_MS && start - since < PATIENCE_MS) break;
    // Awaiting lets React render what the chore has changed, so that this counts too.
    if (waiting.delete(chore)) await Promise.resolve().then(chore).catch(reportError);
  }
  isWorking = false;
  isScheduled = false;
  schedule();
}

/** A signal whose listeners are chores. */
class Paced<T> extends Signal<T> {
  override readonly subscribe = (listener: Chore): Unsubscribe => {
    const stop = this.listen(() => whenThereIsTime(listener));
    return () => {
      stop();
      cancelChore(listener);
    };
  };
}

/** A copy for panels: it changes at most once an interval, and they hear of it when there is time. */
export function paced<T>(source: Signal<T>, intervalMs: number): Signal<T> {
  return throttled(source, intervalMs, new Paced(source.get()));
}
