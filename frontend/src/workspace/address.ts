import { throttled, type Unsubscribe, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";

/** Safari allows a page 100 changes of its address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 400;

export function tickInAddress(search: string): number | undefined {
  const tick = Number.parseFloat(new URLSearchParams(search).get("tick") ?? "");
  return Number.isNaN(tick) ? undefined : tick;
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
