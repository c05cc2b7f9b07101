export type Unsubscribe = () => void;

/** Something that tells its listeners when it has changed. */
export interface Source {
  subscribe(listener: () => void): Unsubscribe;
}

/** A value that canvases and React both watch. */
export class Signal<T> implements Source {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = (): T => this.value;

  set(value: T): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  readonly subscribe = (listener: () => void): Unsubscribe => this.listen(listener);

  protected listen(listener: () => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function watch(sources: readonly Source[], listener: () => void): Unsubscribe {
  const stops = sources.map((source) => source.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

/** A copy that changes at once after a quiet spell, and otherwise once an interval. It always ends up equal. */
export function throttled<T>(source: Signal<T>, intervalMs: number, copy = new Signal(source.get())): Signal<T> {
  let resting = false;
  const update = (): void => {
    if (resting || Object.is(copy.get(), source.get())) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      update();
    }, intervalMs);
    copy.set(source.get());
  };
  source.subscribe(update);
  return copy;
}
