import "./results.css";
import { useCallback } from "react";
import { explain } from "../api/http";
import { checkExpectations, type ExpectationResult, scenarioAddress } from "../api/scenarios";
import { isPlayed } from "../play/game";
import { PlayButton } from "../play/PlayDialog";
import { useSignal, useViewer } from "../ui/hooks";
import { Section } from "../ui/parts";
import { Link } from "../ui/router";
import { hasSettled, usePolled } from "../ui/usePolled";

export const SCENARIO_TAB = "scenario";

export function editorAddress(session: string): string {
  return `/editor?${new URLSearchParams({ session })}`;
}

/** Opens a session with this tab in front. */
export function resultsAddress(session: string): string {
  return `/sessions/${encodeURIComponent(session)}?tabs=${SCENARIO_TAB}&tick=0`;
}

export function ScenarioTab() {
  const viewer = useViewer();
  const { id, name, status } = useSignal(viewer.session);
  return (
    <div className="scroll">
      <Section title="Scenario">
        {isPlayed(viewer) && (
          <p className="muted">
            {viewer.isLive
              ? "Your inputs are saved in it whenever you pause."
              : "Your inputs are saved in it, so running it gives this session again, bit for bit."}
          </p>
        )}
        <p className="scenario-actions">
          <Link className="button" href={editorAddress(id)}>
            Open in the editor
          </Link>
          <a className="button" href={scenarioAddress(id)} download={`${name}.yaml`}>
            Download
          </a>
          <PlayButton session={id} />
        </p>
      </Section>
      <Section title="Expectations">
        {viewer.isLive ? <p className="muted">They are checked when the run has ended.</p> : <Results id={id} />}
        {(status === "interrupted" || status === "failed") && (
          <p className="muted">The run ended early, so they are about what it recorded.</p>
        )}
      </Section>
    </div>
  );
}

function Results({ id }: { id: string }) {
  const load = useCallback((signal: AbortSignal) => checkExpectations(id, signal), [id]);
  const { value: results, error } = usePolled(load, hasSettled);
  if (!results) return <p className="muted">{error === undefined ? "Checking…" : explain(error)}</p>;
  if (results.length === 0) {
    return (
      <p className="muted">
        The scenario has no <code>expect</code>. With one, it is a test.
      </p>
    );
  }
  const failed = results.filter(({ passed }) => !passed);
  return (
    <>
      <p>
        <strong>
          {results.length - failed.length} of {results.length} met
        </strong>
      </p>
      <ul className="expectations">
        {[...failed, ...results.filter(({ passed }) => passed)].map((result) => (
          <Result key={results.indexOf(result)} {...result} />
        ))}
      </ul>
    </>
  );
}

function Result({ line, passed, wanted, found }: ExpectationResult) {
  return (
    <li className={passed ? "met" : "unmet"}>
      <span role="img" aria-label={passed ? "Met" : "Not met"}>
        {passed ? "✓" : "✗"}
      </span>
      <div>
        {wanted} <span className="muted">· line {line}</span>
        {found && <p>{found}</p>}
      </div>
    </li>
  );
}
