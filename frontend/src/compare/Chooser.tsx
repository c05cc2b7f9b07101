import { useCallback, useState } from "react";
import { explain } from "../api/http";
import { listSessions, type Session } from "../api/sessions";
import { useForks, useParent } from "../fork/relatives";
import { summaryOf } from "../fork/wording";
import { Dialog } from "../ui/Dialog";
import { useSignal, useViewer } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { PickList } from "../ui/PickList";
import { Notice } from "../ui/parts";
import { hasSettled, usePolled } from "../ui/usePolled";
import { compareWith, isChoosing } from "./actions";

const MAX_SHOWN = 100;

export function CompareButton() {
  const open = isChoosing(useViewer());
  return (
    <>
      <button type="button" className="button" title="Compare with another session (K)" onClick={() => open.set(true)}>
        Compare
      </button>
      {useSignal(open) && <Chooser onClose={() => open.set(false)} />}
    </>
  );
}

/** The session's parent and forks come first. */
function useCandidates(own: Session, typed: string) {
  const query = String(new URLSearchParams({ q: typed.trim(), limit: String(MAX_SHOWN) }));
  const load = useCallback(async (signal: AbortSignal) => ({ query, ...(await listSessions(query, signal)) }), [query]);
  const { value, error } = usePolled(load, hasSettled);
  const parent = useParent(own);
  const forks = useForks(own);
  const found = value?.items ?? [];
  const relatives = [...(parent ? [parent] : []), ...forks].filter(
    ({ id }) => typed.trim() === "" || found.some((session) => session.id === id),
  );
  const others = found.filter(({ id }) => ![own, ...relatives].some((session) => session.id === id));
  return {
    sessions: [...relatives, ...others],
    isCurrent: value?.query === query,
    isCut: found.length === MAX_SHOWN,
    error,
  };
}

function Chooser({ onClose }: { onClose(): void }) {
  const page = useViewer();
  const own = page.session.get();
  const [typed, setTyped] = useState("");
  const { sessions, isCurrent, isCut, error } = useCandidates(own, typed);
  const choose = (session: Session): void => {
    onClose();
    compareWith(page, session.id);
  };
  return (
    <Dialog bare title="Compare with" width={680} onClose={onClose}>
      <PickList
        label="Session"
        listLabel="Sessions"
        placeholder={`Compare ${own.name} with…`}
        typed={typed}
        onType={setTyped}
        items={sessions}
        isStale={!isCurrent}
        keyOf={({ id }) => id}
        onPick={choose}
      >
        {(session) => (
          <>
            <span className="clip">{session.name}</span>
            {session.id === own.parent && <span className="tag">its parent</span>}
            {session.parent === own.id && <span className="tag">its fork</span>}
            <span className="grow muted number">{detailOf(session)}</span>
          </>
        )}
      </PickList>
      {isCut && <p className="row muted">Type to find older sessions.</p>}
      {isCurrent && sessions.length === 0 && <Notice title="No other session matches">Try fewer words.</Notice>}
      <Problem>{error !== undefined && explain(error)}</Problem>
    </Dialog>
  );
}

function detailOf({ forks, createdAt }: Session): string {
  const fork = forks.at(-1);
  return fork ? summaryOf(fork) : new Date(createdAt).toLocaleString();
}
