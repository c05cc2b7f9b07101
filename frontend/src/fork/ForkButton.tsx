import { lazy, Suspense } from "react";
import { pairingOf } from "../compare/pairing";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { Guard } from "../ui/Guard";
import { useSignal, useViewer } from "../ui/hooks";
import type { Command } from "../workspace/command";
import { tickBefore } from "./forkTick";

/** Only those who fork load a YAML parser. */
const ForkDialog = lazy(() => import("./ForkDialog"));

/** The tick that the open dialog began with. */
const forkingAt = perViewer(() => new Signal<number | undefined>(undefined));

function forkAt(viewer: Viewer, tick: number | undefined): void {
  viewer.playback.seek(viewer.tick);
  forkingAt(viewer).set(tick);
}

function tickBeforeSelection(viewer: Viewer): number | undefined {
  return viewer.session.get().simulated ? tickBefore(viewer, viewer.selection.get()) : undefined;
}

export const FORK_COMMANDS: readonly Command[] = [
  { title: "Fork at the playhead", key: "y", run: (viewer) => forkAt(viewer, viewer.tick) },
  {
    title: "Fork before the selected correction or refusal",
    key: "Shift+y",
    available: (viewer) => tickBeforeSelection(viewer) !== undefined,
    run: (viewer) => forkAt(viewer, tickBeforeSelection(viewer)),
  },
];

export function ForkButton() {
  const viewer = useViewer();
  const tick = useSignal(forkingAt(viewer));
  return (
    <>
      {viewer.session.get().simulated && (
        <button
          type="button"
          className="button"
          title="Change something from a tick on, and run on (Y)"
          onClick={() => forkAt(viewer, viewer.tick)}
        >
          Fork
        </button>
      )}
      {tick !== undefined && (
        <Guard name="fork dialog">
          <Suspense>
            <ForkDialog firstTick={tick} onClose={() => forkingAt(viewer).set(undefined)} />
          </Suspense>
        </Guard>
      )}
    </>
  );
}

/** For the inspector, while a correction or a refusal of the page's own session is selected. */
export function ForkBefore() {
  const viewer = useViewer();
  const tick = tickBeforeSelection(viewer);
  if (tick === undefined || pairingOf(viewer).get()?.run === "B") return null;
  return (
    <p className="lineage">
      <span className="grow">Would a change have prevented it?</span>
      <button
        type="button"
        className="button"
        title={`Fork at tick ${tick} (Shift+Y)`}
        onClick={() => forkAt(viewer, tick)}
      >
        Fork before this
      </button>
    </p>
  );
}
