import "./why.css";
import { addressOf } from "../data/stream";
import type { RecordPanel } from "../inspector/panel";
import { RecordRow } from "../inspector/RecordRow";
import { type Candidate, candidatesOf, isReplayed, NOTHING, stepsOf, textOf } from "../records/decision";
import { formatNumber } from "../records/format";
import type { DecisionRecord } from "../records/types";
import { useViewer } from "../ui/hooks";
import { Paged, PeerName } from "../ui/parts";
import { Conditions, Verdict } from "./Conditions";
import { checksOf, effectsOf, twinsOf } from "./links";
import { spotlightOn } from "./spotlight";

const CIRCUMSTANCES = { trigger: "Asked because", running: "While running", pending: "With pending" };
const SHOWN_FIELDS = [...Object.keys(CIRCUMSTANCES), "forced", "replayed", "candidates"];

/** Why a decision came out as it did. */
export const decisionPanel: RecordPanel = (record, { cache }) => {
  if (record.type !== "decision") return undefined;
  const body = (
    <div className={record.outcome === "refused" ? "why why-refused" : "why"}>
      <Circumstances decision={record} />
      {twinsOf(cache, record).map((twin) => (
        <Twin key={addressOf(twin)} twin={twin} agrees={twin.outcome === record.outcome} />
      ))}
      {effectsOf(cache, "span", record).map((span) => (
        <RecordRow key={addressOf(span)} record={span} lead="Led to" />
      ))}
      <Candidates candidates={candidatesOf(record)} />
      <Conditions steps={stepsOf(record)} checks={checksOf(cache, record)} />
    </div>
  );
  return { body, covers: ["name", "outcome", "reason", "steps", ...SHOWN_FIELDS.map((key) => `fields.${key}`)] };
};

function Circumstances({ decision }: { decision: DecisionRecord }) {
  const { fields, reason } = decision;
  return (
    <>
      {Object.entries(CIRCUMSTANCES).map(([key, lead]) => {
        const value = textOf(fields?.[key]) ?? NOTHING;
        return value === NOTHING || value === reason ? null : (
          <p key={key}>
            <span className="muted">{lead}</span> {value}
          </p>
        );
      })}
      {fields?.forced === true && <p>It was forced.</p>}
      {isReplayed(decision) && <p>The client made it again while it replayed its moves after a correction.</p>}
    </>
  );
}

function Twin({ twin, agrees }: { twin: DecisionRecord; agrees: boolean }) {
  const viewer = useViewer();
  return (
    <button type="button" className="row" title={twin.reason} onClick={() => viewer.jumpTo(twin)}>
      <span className="muted">On</span>
      <PeerName peer={twin.peer} />
      <span className={agrees ? "clip link" : "clip why-disagrees"}>
        {agrees ? "also" : "≠ instead"} {textOf(twin.outcome)}, at tick {twin.tick}
      </span>
    </button>
  );
}

function Candidates({ candidates }: { candidates: readonly Candidate[] }) {
  const viewer = useViewer();
  if (candidates.length === 0) return null;
  return (
    <>
      <h4>Candidates</h4>
      <ol className="why-list" aria-label="Candidates">
        <Paged items={candidates}>
          {({ key, name, chosen, score, reason }) => (
            <li key={key} className={chosen ? "why-line chosen" : "why-line"} {...spotlightOn(viewer, key)}>
              <Verdict passed={chosen} />
              <span className="why-name">
                <strong>{name}</strong> {chosen ? "was chosen" : reason}
              </span>
              {score !== undefined && (
                <span className="why-value">
                  <span className="muted">score</span> {formatNumber(score)}
                </span>
              )}
            </li>
          )}
        </Paged>
      </ol>
    </>
  );
}
