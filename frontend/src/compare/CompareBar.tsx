import type { Viewer } from "../core/viewer";
import { RunProgress } from "../editor/RunProgress";
import { Lineage } from "../fork/Lineage";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Choice } from "../ui/parts";
import { isChoosing, stopComparing, swapRuns } from "./actions";
import { comparedWith, LAYOUTS, type Layout, pairingOf, pairingProblem, sceneLayout } from "./pairing";
import { RunBadge } from "./RunBadge";

const LAYOUT_NAMES: Readonly<Record<Layout, string>> = { split: "Side by side", ghosts: "Ghosts" };

/** Over the 3D view: which two runs are compared or, without a comparison, what this one is a fork of. */
export function RunsHeading() {
  const page = useViewer();
  const session = useSignal(page.session);
  if (useSignal(comparedWith(page))) return <CompareBar />;
  return <Lineage session={session} />;
}

function CompareBar() {
  const page = useViewer();
  const session = useSignal(page.session);
  const other = useSignal(pairingOf(page))?.other;
  const problem = useSignal(pairingProblem(page));
  const layout = useSignal(sceneLayout(page));
  return (
    <section aria-label="Comparison">
      <div className="compare-bar">
        <RunBadge run="A" />
        <span className="clip">{session.name}</span>
        <RunBadge run="B" />
        {other ? <OtherName other={other} /> : <span className="grow muted">{problem ? "–" : "Loading…"}</span>}
        <button
          type="button"
          className="button"
          title="Swap A and B (Shift+K)"
          disabled={!other}
          onClick={() => swapRuns(page)}
        >
          Swap
        </button>
        <Choice label="Show B" options={LAYOUTS} value={layout} onChange={(chosen) => sceneLayout(page).set(chosen)}>
          {(option) => LAYOUT_NAMES[option]}
        </Choice>
        <IconButton icon="close" label="Stop comparing" onClick={() => stopComparing(page)} />
      </div>
      <Lineage session={session} run="A" />
      {other && <OtherNews other={other} />}
      <Trouble text={problem} />
    </section>
  );
}

function OtherName({ other }: { other: Viewer }) {
  const page = useViewer();
  const { name } = useSignal(other.session);
  return (
    <span className="compare-other">
      <button
        type="button"
        className="link clip"
        title={`${name}: choose another (K)`}
        onClick={() => isChoosing(page).set(true)}
      >
        {name}
      </button>
    </span>
  );
}

function OtherNews({ other }: { other: Viewer }) {
  const session = useSignal(other.session);
  const isDeleted = useSignal(other.connection.state) === "deleted";
  const problem = useSignal(other.connection.problem);
  const { status, failure } = session;
  const endedEarly = status === "failed" || status === "interrupted";
  return (
    <>
      <Lineage session={session} run="B" />
      {status === "live" && (
        <p className="lineage">
          B is being recorded. <RunProgress session={session} />
        </p>
      )}
      <Trouble text={isDeleted ? "B has been deleted." : problem && `B: ${problem}`} />
      <Trouble text={endedEarly ? `B ended early${failure === null ? "" : `: ${failure}`}.` : undefined} />
    </>
  );
}

function Trouble({ text }: { text: string | undefined }) {
  return (
    text && (
      <p className="banner" role="alert">
        {text}
      </p>
    )
  );
}
