import { type Diff, getDiff } from "../api/diffs";
import { explain } from "../api/http";
import { perViewer } from "../core/perViewer";
import type { TickRange } from "../core/range";
import { Signal, type Unsubscribe, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { diffQuery } from "./diffQuery";
import { ignoredFields, tickOffset, tolerances } from "./pairing";

export interface DiffState {
  isLoading?: boolean;
  diff?: Diff;
  shared?: TickRange;
  error?: string;
}

export const diffOf = perViewer(() => new Signal<DiffState>({}));

const requestsOf = perViewer(() => new Signal(0));

export function compareAgain(page: Viewer): void {
  requestsOf(page).set(requestsOf(page).get() + 1);
}

/** While either run is live it asks only when told to, as each answer reads both sessions through. */
export function keepDiffCurrent(page: Viewer, other: Viewer): Unsubscribe {
  const state = diffOf(page);
  const [typedTolerances, ignored, offset] = [tolerances(page), ignoredFields(page), tickOffset(page)];
  let asking = new AbortController();
  const ask = (): void => {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const options = { tolerances: typedTolerances.get(), ignored: ignored.get(), offset: offset.get() };
    const query = diffQuery(page.bounds, other.bounds, options);
    state.set(query ? { isLoading: true } : { error: "The two have no tick in common. Set a tick offset." });
    if (!query) return;
    getDiff(page.session.get().id, other.session.get().id, query.parameters, signal).then(
      (diff) => signal.aborted || state.set({ diff, shared: query.shared }),
      (error: unknown) => signal.aborted || state.set({ error: explain(error) }),
    );
  };
  let wasLive = true;
  const askOnceEnded = (): void => {
    const isLive = page.isLive || other.isLive;
    if (wasLive && !isLive) ask();
    wasLive = isLive;
  };
  const stopAsking = watch([typedTolerances, ignored, offset, requestsOf(page)], ask);
  const stopWaiting = watch([page.session, other.session], askOnceEnded);
  askOnceEnded();
  return () => {
    stopAsking();
    stopWaiting();
    asking.abort();
    state.set({});
  };
}
