import "./fork.css";
import type { Fork } from "../api/forks";
import { type Session, sessionRoute } from "../api/sessions";
import { compareWith, isChoosing } from "../compare/actions";
import type { Run } from "../compare/pairing";
import { plural } from "../records/format";
import { useViewer } from "../ui/hooks";
import { Link } from "../ui/router";
import { useForks, useParent } from "./relatives";
import { summaryOf } from "./wording";

/** Where a fork comes from and what it changed. Without a `run`, also the session's own forks. */
export function Lineage({ session, run }: { session: Session; run?: Run }) {
  const fork = session.forks.at(-1);
  return (
    <>
      {fork && <Origin key={session.id} session={session} fork={fork} run={run} />}
      {!run && <Offspring session={session} />}
    </>
  );
}

function Origin({ session, fork, run }: { session: Session; fork: Fork; run: Run | undefined }) {
  const page = useViewer();
  const parent = useParent(session);
  const earlier = session.forks.slice(0, -1).map((each) => `at tick ${each.tick}: ${summaryOf(each)}`);
  const name = fork.parent === page.session.get().id ? "A" : (parent?.name ?? fork.parentName);
  return (
    <p className="lineage">
      <span className="grow" title={[summaryOf(fork), ...earlier].join("\n")}>
        {run ? `${run} is a fork of ` : "A fork of "}
        {parent && name !== "A" ? <Link href={`${sessionRoute(parent.id)}?tick=${fork.tick}`}>{name}</Link> : name}
        {parent === null && " (deleted, or not on this service)"} at tick {fork.tick}:{" "}
        <strong>{summaryOf(fork)}</strong>
        {earlier.length > 0 && `; earlier, ${earlier.join("; ")}`}
      </span>
      {parent && !run && (
        <button type="button" className="button" onClick={() => compareWith(page, parent.id)}>
          Compare with its parent
        </button>
      )}
    </p>
  );
}

function Offspring({ session }: { session: Session }) {
  const page = useViewer();
  const forks = useForks(session);
  const [newest] = forks;
  const fork = newest?.forks.at(-1);
  if (!newest || !fork) return null;
  return (
    <p className="lineage">
      <span className="grow">
        {forks.length === 1 ? "It has a fork" : `It has ${forks.length} forks, the newest`} from tick {fork.tick}:{" "}
        <button
          type="button"
          className="link"
          title="Compare with this fork"
          onClick={() => compareWith(page, newest.id)}
        >
          {summaryOf(fork)}
        </button>
      </span>
      {forks.length > 1 && (
        <button type="button" className="button" onClick={() => isChoosing(page).set(true)}>
          All {plural(forks.length, "fork")}
        </button>
      )}
    </p>
  );
}
