import { useState } from "react";
import { addressOf } from "../data/stream";
import type { Step } from "../records/decision";
import { describeRecord } from "../records/describe";
import { plural } from "../records/format";
import type { CheckRecord } from "../records/types";
import { checkColor } from "../scene/layers/checks";
import { useViewer } from "../ui/hooks";
import { Paged, Swatch } from "../ui/parts";
import { gaugeOf, measureOf } from "./measure";
import { spotlightOn } from "./spotlight";

/** A long run of passes is folded down to this many, so that the failure after it shows without scrolling. */
const PASSES_BEFORE_FAILURE = 4;
const MIN_FOLDED = 2;

export function Conditions({ steps, checks }: { steps: readonly Step[]; checks: readonly CheckRecord[] }) {
  const [unfolded, setUnfolded] = useState(false);
  const early = steps.findIndex((step) => step.passed === false) - PASSES_BEFORE_FAILURE;
  const folded = unfolded || early < MIN_FOLDED ? 0 : early;
  const unclaimed = checks.filter((check) => !steps.some((step) => step.checks.includes(check.id)));
  return (
    <>
      {steps.length > 0 && <h4>Conditions, in the order tested</h4>}
      {folded > 0 && (
        <button type="button" className="row link" onClick={() => setUnfolded(true)}>
          <Verdict passed />
          {plural(folded, "earlier condition")} passed: show them
        </button>
      )}
      <ol className="why-list" aria-label="Conditions">
        <Paged items={steps.slice(folded)}>{(step) => <Condition key={step.key} step={step} checks={checks} />}</Paged>
      </ol>
      {unclaimed.length > 0 && <h4>Other checks that it made</h4>}
      <CheckLinks checks={unclaimed} />
    </>
  );
}

function Condition({ step, checks }: { step: Step; checks: readonly CheckRecord[] }) {
  const { found, needed } = measureOf(step);
  return (
    <li className={step.passed === false ? "failed" : undefined} {...spotlightOn(useViewer(), step.key)}>
      <div className="why-line">
        <Verdict passed={step.passed} />
        <span className="why-name">{step.name}</span>
        <Bar step={step} />
        <span className="why-value">
          {step.blocker && "blocked by "}
          <strong>{found}</strong>
          {needed && !step.blocker && <span className="muted"> needs {needed}</span>}
        </span>
      </div>
      <CheckLinks checks={checks.filter((check) => step.checks.includes(check.id))} />
    </li>
  );
}

export function Verdict({ passed }: { passed: boolean | undefined }) {
  if (passed === undefined) return <span className="verdict muted">·</span>;
  const word = passed ? "passed" : "failed";
  return (
    <svg className={`verdict verdict-${word}`} viewBox="0 0 12 12" role="img" aria-label={word}>
      <path d={passed ? "M2 6.5 5 9.5 10 3" : "M2.5 2.5l7 7m0-7-7 7"} />
    </svg>
  );
}

function Bar({ step }: { step: Step }) {
  const gauge = gaugeOf(step);
  if (!gauge) return null;
  return (
    <span className="gauge" title="The green stretch passes, and the pin is what was measured">
      <span style={{ left: `${100 * gauge.allowedFrom}%`, right: `${100 - 100 * gauge.allowedTo}%` }} />
      <i style={{ left: `${100 * gauge.value}%` }} />
    </span>
  );
}

function CheckLinks({ checks }: { checks: readonly CheckRecord[] }) {
  const viewer = useViewer();
  if (checks.length === 0) return null;
  return (
    <div className="why-checks">
      <Paged items={checks}>
        {(check) => {
          const { title, detail } = describeRecord(check);
          return (
            <button key={addressOf(check)} type="button" title={detail} onClick={() => viewer.jumpTo(check)}>
              <Swatch color={checkColor(check)} /> {title}
            </button>
          );
        }}
      </Paged>
    </div>
  );
}
