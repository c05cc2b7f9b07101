import { perViewer } from "../core/perViewer";
import { Signal, type Source, type Unsubscribe } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { decode, encode, queryOf } from "./addressCodec";
import type { Reader } from "./readers";

/** Safari allows a page 100 changes of its address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 400;

/** One parameter of the address. Without text, it is left out. */
export interface Parameter {
  changes: readonly Source[];
  write(): string | undefined;
  restore(text: string | undefined): void;
}

/** Keeps the page's address a link to what is on screen, and follows it through Back and Forward. */
class Address {
  private readonly parameters = new Map<string, Parameter>();
  /** What Back returns to if the next change is a step. The browser's own address may lag behind it. */
  private settled = "";
  private isStepping = false;
  private isQueued = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private path: string | undefined;

  constructor(viewer: Viewer) {
    viewer.steps.subscribe(() => {
      this.isStepping = true;
      this.onChange();
    });
  }

  add(key: string, parameter: Parameter): void {
    this.parameters.set(key, parameter);
    const given = new URLSearchParams(location.search).get(key);
    if (given !== null) parameter.restore(given);
    for (const source of parameter.changes) source.subscribe(() => this.onChange());
  }

  start(): Unsubscribe {
    const restore = (): void => this.restore();
    this.path = location.pathname;
    this.settled = this.link();
    this.show("replaceState");
    addEventListener("popstate", restore);
    return () => {
      this.path = undefined;
      removeEventListener("popstate", restore);
    };
  }

  /** Parameters that nothing has claimed yet are kept, as a tab claims its own only when it is first opened. */
  link(): string {
    const query = new URLSearchParams(location.search);
    for (const [key, parameter] of this.parameters) {
      const text = parameter.write();
      if (text === undefined) query.delete(key);
      else query.set(key, text);
    }
    return `${location.origin}${location.pathname}${query.size > 0 ? "?" : ""}${queryOf(query)}`;
  }

  /** All the changes that one event makes count as one. */
  private onChange(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      const link = this.link();
      const isStep = this.isStepping && link !== this.settled;
      this.isQueued = false;
      this.isStepping = false;
      if (isStep) this.show("replaceState");
      this.settled = link;
      if (isStep) this.show("pushState");
      else this.showSoon();
    });
  }

  private showSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.show("replaceState");
    }, ADDRESS_INTERVAL_MS);
  }

  private show(how: "pushState" | "replaceState"): void {
    if (location.pathname !== this.path || location.href === this.settled) return;
    try {
      history[how](null, "", this.settled);
    } catch {
      // The browser has had too many changes, as from a key that is held down.
      this.showSoon();
    }
  }

  private restore(): void {
    if (location.pathname !== this.path) return;
    const query = new URLSearchParams(location.search);
    for (const [key, parameter] of this.parameters) parameter.restore(query.get(key) ?? undefined);
    this.settled = this.link();
    this.isStepping = false;
  }
}

export const addressFor = perViewer((viewer) => new Address(viewer));

/** A signal of plain JSON for each open session, which the address holds under `key` unless it is `initial`. */
export function keptSignal<T>(key: string, initial: T, read: Reader<T>): (viewer: Viewer) => Signal<T> {
  return perViewer((viewer) => {
    const signal = new Signal(initial);
    keepInAddress(viewer, key, signal, read);
    return signal;
  });
}

/** The same for a signal that exists already. Its value now is the one that the address leaves out. */
export function keepInAddress<T>(viewer: Viewer, key: string, signal: Signal<T>, read: Reader<T>): void {
  const initial = signal.get();
  const textOf = (value: T): string | undefined =>
    JSON.stringify(value) === JSON.stringify(initial) ? undefined : encode(value, read);
  addressFor(viewer).add(key, {
    changes: [signal],
    write: () => textOf(signal.get()),
    restore(text) {
      const value = (text === undefined ? undefined : decode(text, read)) ?? initial;
      if (textOf(value) !== textOf(signal.get())) signal.set(value);
    },
  });
}
