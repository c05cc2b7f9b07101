import { ApiError, explain } from "../api/http";
import { getSession, type Session } from "../api/sessions";
import { type Unsubscribe, watch } from "../core/signal";
import { Viewer } from "../core/viewer";
import { keepDiffCurrent } from "./diff";
import { follow } from "./follow";
import { comparedWith, otherRevision, pairingOf, pairingProblem, tickOffset } from "./pairing";

const RETRY_MS = 2000;

/** Keeps the session that the address names open beside the page's own, and closes it when that changes. */
export function keepComparisonOpen(page: Viewer): Unsubscribe {
  let opening = new AbortController();
  const reopen = (): void => {
    opening.abort();
    opening = new AbortController();
    pairingProblem(page).set(undefined);
    const id = comparedWith(page).get();
    if (id) void open(page, id, opening.signal);
  };
  const unwatch = comparedWith(page).subscribe(reopen);
  reopen();
  return () => {
    unwatch();
    opening.abort();
  };
}

async function open(page: Viewer, id: string, signal: AbortSignal): Promise<void> {
  try {
    const session = await getSession(id, signal);
    if (signal.aborted) return;
    pairingProblem(page).set(undefined);
    signal.addEventListener("abort", pair(page, session));
  } catch (error) {
    if (signal.aborted) return;
    const isMissing = error instanceof ApiError && error.status === 404;
    pairingProblem(page).set(isMissing ? `There is no session “${id}”. It may have been deleted.` : explain(error));
    if (!(error instanceof ApiError)) setTimeout(() => void open(page, id, signal), RETRY_MS);
  }
}

function pair(page: Viewer, session: Session): Unsubscribe {
  const offsets = tickOffset(page);
  const other = new Viewer(session, page.tick + offsets.get(), page.palette);
  const touch = (viewer: Viewer) => () => otherRevision(viewer).set(otherRevision(viewer).get() + 1);
  const publish = (): void => {
    pairingOf(other).set({ run: "B", other: page, offset: -offsets.get() });
    pairingOf(page).set({ run: "A", other, offset: offsets.get() });
  };
  const stops = [
    follow(page, other),
    keepDiffCurrent(page, other),
    offsets.subscribe(publish),
    watch([pairingOf(page), other.panelRevision, other.rigs.revision, other.peer], touch(page)),
    watch([page.panelRevision], touch(other)),
  ];
  publish();
  return () => {
    pairingOf(page).set(undefined);
    for (const stop of stops) stop();
    other.close();
  };
}
