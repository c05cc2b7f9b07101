import "./results.css";
import { useState } from "react";
import { explain } from "../api/http";
import { cancelRun, listRuns } from "../api/scenarios";
import type { Session } from "../api/sessions";
import { useSignal, useViewer } from "../ui/hooks";
import { usePolled } from "../ui/usePolled";

/** How far a scenario's run has come, and a button that cancels it. Nothing for any other session. */
export function RunProgress({ session }: { session: Session }) {
  return session.status === "live" && <Running session={session} />;
}

export function OpenRunProgress() {
  return <RunProgress session={useSignal(useViewer().session)} />;
}

function Running({ session: { id, name, lastTick } }: { session: Session }) {
  const run = usePolled(listRuns).value?.find((each) => each.id === id);
  const [isCancelling, setCancelling] = useState(false);
  const [trouble, setTrouble] = useState("");
  if (!run) return null;
  const share = Math.max(run.ticksDone, (lastTick ?? -1) + 1) / run.ticks;
  const cancel = (): void => {
    setCancelling(true);
    cancelRun(id).catch((error: unknown) => {
      setTrouble(explain(error));
      setCancelling(false);
    });
  };
  return (
    <span className="run-progress">
      <progress aria-label={`Progress of ${name}`} value={share} />
      <span className="muted">
        {trouble ||
          `${Math.floor(100 * share)}%${run.secondsLeft === null ? "" : ` · ${roughly(run.secondsLeft)} left`}`}
      </span>
      <button type="button" className="button" disabled={isCancelling} onClick={cancel}>
        Cancel run
      </button>
    </span>
  );
}

function roughly(seconds: number): string {
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
