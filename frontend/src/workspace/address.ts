import { perViewer } from "../core/perViewer";
import { Signal, throttled, type Unsubscribe, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import type { Reader } from "./readers";

/** Safari allows a page 100 changes of its address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 400;

export function tickInAddress(search: string): number | undefined {
  const tick = Number.parseFloat(new URLSearchParams(search).get("tick") ?? "");
  return Number.isNaN(tick) ? undefined : tick;
}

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
  const given = new URLSearchParams(location.search).get(key);
  if (given !== null) signal.set(read(decode(given)) ?? initial);
  const { pathname } = location;
  throttled(signal, ADDRESS_INTERVAL_MS).subscribe(() => {
    const url = new URL(location.href);
    if (url.pathname !== pathname || !url.pathname.includes(viewer.session.get().id)) return;
    const value = JSON.stringify(signal.get());
    if (value === JSON.stringify(initial)) url.searchParams.delete(key);
    else url.searchParams.set(key, value);
    history.replaceState(null, "", url);
  });
}

function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Keeps the playhead in the address, so that the address is always a link to this moment. */
export function keepAddress(viewer: Viewer): Unsubscribe {
  const { pathname } = location;
  const write = (): void => {
    const url = new URL(location.href);
    if (url.pathname !== pathname) return;
    // Without a tick, a live session opens at its newest one.
    if (viewer.playback.mode.get() === "live") url.searchParams.delete("tick");
    else url.searchParams.set("tick", String(viewer.tick));
    if (url.href !== location.href) history.replaceState(null, "", url);
  };
  write();
  return watch([throttled(viewer.playback.tick, ADDRESS_INTERVAL_MS), viewer.playback.mode], write);
}
