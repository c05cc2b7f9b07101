import type { Difference } from "../api/diffs";
import { sessionRoute } from "../api/sessions";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { navigate } from "../ui/router";
import { addressFor } from "../workspace/address";
import { queryOf } from "../workspace/addressCodec";
import type { Command } from "../workspace/command";
import { openTab } from "../workspace/openTab";
import { diffOf } from "./diff";
import { comparedWith, DIFF_TAB, isComparing, pairingOf, sceneLayout, tickOffset } from "./pairing";

export const isChoosing = perViewer(() => new Signal(false));

export function compareWith(page: Viewer, id: string): void {
  if (id !== comparedWith(page).get()) tickOffset(page).set(0);
  comparedWith(page).set(id);
  openTab(page, DIFF_TAB);
  page.markStep();
}

export function stopComparing(page: Viewer): void {
  comparedWith(page).set("");
  tickOffset(page).set(0);
  page.markStep();
}

/** Opens B as the page's session, at the same moment, and compares it with this one. */
export function swapRuns(page: Viewer): void {
  const offset = tickOffset(page).get();
  const query = new URL(addressFor(page).link()).searchParams;
  query.set("compare", page.session.get().id);
  query.set("tick", String(page.tick + offset));
  query.set("offset", String(-offset));
  // These name A's records and ticks.
  for (const key of ["select", ...(offset === 0 ? [] : ["range", "window"])]) query.delete(key);
  navigate(`${sessionRoute(comparedWith(page).get())}?${queryOf(query)}`);
}

export function goToDifference(page: Viewer, { tick, peer, entity }: Difference): void {
  page.playback.seek(tick);
  page.peer.set(peer);
  if (entity === null) page.select(undefined);
  else page.choose(entity);
}

const isPaired = (page: Viewer): boolean => pairingOf(page).get() !== undefined;

export const COMPARE_COMMANDS: readonly Command[] = [
  { title: "Compare with another session", key: "k", run: (page) => isChoosing(page).set(true) },
  { title: "Swap A and B", key: "Shift+k", available: isPaired, run: swapRuns },
  {
    title: "Show B side by side, or as ghosts",
    key: "v",
    available: isPaired,
    run: (page) => sceneLayout(page).set(sceneLayout(page).get() === "split" ? "ghosts" : "split"),
  },
  {
    title: "Go to the first difference",
    available: (page) => Boolean(diffOf(page).get().diff?.first),
    run(page) {
      const first = diffOf(page).get().diff?.first;
      if (first) goToDifference(page, first);
    },
  },
  { title: "Stop comparing", available: isComparing, run: stopComparing },
];
