import "./correction.css";
import { useCallback } from "react";
import { type Explanation, getExplanation } from "../api/explanations";
import { ApiError, explain } from "../api/http";
import { standInFor } from "../data/standIn";
import { Comparison } from "../inspector/FieldTable";
import type { RecordPanel } from "../inspector/panel";
import { textOf } from "../records/decision";
import { plural } from "../records/format";
import { type AnyRecord, isCorrection } from "../records/types";
import { useViewer } from "../ui/hooks";
import { Paged, PeerName, Section } from "../ui/parts";
import { usePolled } from "../ui/usePolled";
import { correctionFor } from "./corrections";
import type { TrailControl } from "./trail";

const TITLE = "Why it was corrected";

const CAUSES: Readonly<Record<Explanation["cause"], string>> = {
  lost: "A lost packet",
  late: "A late packet",
  check: "A check that differed",
  serverEffect: "A server-side effect",
  unreplicated: "Unreplicated state or logic",
  unknown: "Unknown",
};

/** The sentence is in the correction panel and the paths are in the 3D view, so the table leaves them out. */
export const correctionKeys: RecordPanel = (record) =>
  isCorrection(record)
    ? { body: null, covers: ["fields.summary", "fields.predictedPath", "fields.replayedPath"] }
    : undefined;

interface Props {
  /** A correction event or a corrected move. */
  subject: AnyRecord;
  follow: TrailControl["follow"];
}

export function CorrectionPanel({ subject, follow }: Props) {
  const whose = (
    <span className="clip muted">
      {subject.entity && `${subject.entity} · `}
      <PeerName peer={subject.peer} />
    </span>
  );
  return (
    <div className="correction">
      <Section title={TITLE} aside={whose}>
        <Explained subject={subject} follow={follow} />
      </Section>
    </div>
  );
}

function Explained({ subject, follow }: Props) {
  const viewer = useViewer();
  const { peer, id, tick, entity } = subject;
  const { value, error } = usePolled(
    useCallback(
      (signal) => getExplanation(viewer.session.get().id, { peer, id, tick, entity }, signal),
      [viewer, peer, id, tick, entity],
    ),
    // A live session's group may yet grow.
    useCallback(
      (answer: { value?: unknown; error?: unknown }) =>
        !viewer.isLive && (answer.value !== undefined || answer.error instanceof ApiError),
      [viewer],
    ),
  );
  const summary = value?.summary ?? textOf(correctionFor(viewer.cache, subject)?.fields?.summary);
  const go = (index: number) => value && follow({ subject, links: value.evidence, index });
  return (
    <>
      {summary && <p className="sentence">{summary}</p>}
      {value ? (
        <>
          <Verdict explanation={value} />
          <Evidence explanation={value} go={go} />
          <Group explanation={value} subject={subject} />
        </>
      ) : (
        <p className={error === undefined ? "muted" : "unsettled"} role="status">
          {error === undefined ? "Finding the evidence…" : `The evidence could not be fetched. ${explain(error)}`}
        </p>
      )}
    </>
  );
}

function Verdict({ explanation }: { explanation: Explanation }) {
  const { cause, confident, firstMove, difference, peer } = explanation;
  const { server } = useViewer().cache.clocks;
  const where = firstMove ? `at move ${firstMove.seq}` : "first difference";
  return (
    <>
      <p>
        <span className="muted">{confident || cause === "unknown" ? "Cause" : "Likeliest cause"} </span>
        <span className="cause">{CAUSES[cause]}</span>
      </p>
      {!confident && <p className="unsettled">The recorded facts do not settle the cause.</p>}
      {difference && (
        <Comparison
          title={where}
          left={{ peer, values: { [difference.field]: difference.client } }}
          right={{ peer: server, values: { [difference.field]: difference.server } }}
        />
      )}
    </>
  );
}

function Evidence({ explanation, go }: { explanation: Explanation; go(index: number): void }) {
  const links = explanation.evidence.map((link, index) => ({ ...link, index }));
  return (
    <ol className="evidence" aria-label="Chain of evidence">
      {links.map(({ text, record, index }) => (
        <li key={index}>
          <button type="button" onClick={() => go(index)}>
            {text}{" "}
            <span className="link">
              {record.type} · {record.peer} · tick {record.tick}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Group({ explanation: { group, peer, entity }, subject }: { explanation: Explanation; subject: AnyRecord }) {
  const viewer = useViewer();
  if (!group || group.corrections.length < 2) return null;
  const shown = correctionFor(viewer.cache, subject);
  return (
    <>
      <h4>
        {plural(group.corrections.length, "correction")} <span className="muted">go back to the same move</span>
      </h4>
      <div className="group">
        <Paged items={group.corrections}>
          {({ id, tick, error }) => (
            <button
              key={`${tick} ${id}`}
              type="button"
              className="button"
              aria-pressed={tick === shown?.tick}
              onClick={() => viewer.jumpTo(standInFor({ type: "event", tick, peer, entity, id }))}
            >
              {tick === group.first.tick && <span className="diamond" />}
              tick {tick}
              {error !== null && ` · ${viewer.space.brief(error)}`}
            </button>
          )}
        </Paged>
      </div>
    </>
  );
}
