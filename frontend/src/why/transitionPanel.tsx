import "./why.css";
import type { ReactNode } from "react";
import type { Answer } from "../core/fetched";
import type { Viewer } from "../core/viewer";
import { recordById } from "../data/recordById";
import { isSameOrCopy } from "../data/standIn";
import { addressOf } from "../data/stream";
import { wholeRange } from "../data/wholeReads";
import { NotLoaded } from "../inspector/NotLoaded";
import type { RecordPanel } from "../inspector/panel";
import { RecordRow, TickLink } from "../inspector/RecordRow";
import { NOTHING, reasonOf, textOf } from "../records/decision";
import { type AnyRecord, type DecisionRecord, endOf, type SpanRecord } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import { Swatch } from "../ui/parts";
import { parentsOf, type Transition, transitionsOf } from "./transitions";

const SHOWN_FIELDS = ["previous", "next", "pending", "endedBy", "endReason", "startReason"];

/** The transitions at a span's two edges, and its phases. */
export const transitionPanel: RecordPanel = (record, viewer) => {
  if (record.type !== "span") return undefined;
  const { peer, entity, tick, cause } = record;
  const withEdges = { from: tick - 1, to: endOf(record) + 1 };
  const { value: spans, error } = wholeRange(viewer, { type: "span", peer, entity }, withEdges);
  if (!spans) return { body: <NotLoaded what="its transitions" error={error} />, covers: [] };
  const isThis = (span: SpanRecord | undefined): boolean => isSameOrCopy(record, span);
  const edges = transitionsOf(spans).filter(({ ended, started }) => isThis(ended) || isThis(started));
  const phases = [...parentsOf(spans)].flatMap(([phase, parent]) => (isThis(parent) ? [phase] : []));
  const body = (
    <div className="why">
      {edges.map((edge) => {
        const title = isThis(edge.started) ? "Start" : "End";
        return <Edge key={title} title={title} transition={edge} of={record} />;
      })}
      {phases.map((phase) => (
        <RecordRow key={addressOf(phase) || JSON.stringify(phase)} record={phase} lead="Phase" />
      ))}
    </div>
  );
  const showsCause = asDecision(recordById(viewer, { peer, tick, id: cause })) !== undefined;
  return { body, covers: [...(showsCause ? ["cause"] : []), ...SHOWN_FIELDS.map((key) => `fields.${key}`)] };
};

function asDecision({ value }: Answer<AnyRecord | null>): DecisionRecord | undefined {
  return value?.type === "decision" ? value : undefined;
}

/** The last decision up to the tick that left the move waiting. */
function queuingOf(viewer: Viewer, { peer, entity }: SpanRecord, name: string, tick: number) {
  const { value } = wholeRange(viewer, { type: "decision", peer, entity, name }, { from: -Infinity, to: tick });
  return value?.findLast(({ outcome }) => outcome === "queued");
}

interface EdgeProps {
  title: string;
  transition: Transition;
  of: SpanRecord;
}

function Edge({ title, transition: { tick, ended, started }, of }: EdgeProps) {
  const viewer = useViewer();
  const atPlayhead = useSignal(viewer.panelTick) === tick;
  const answers = [ended?.fields?.endedBy, started?.cause].map((id) => recordById(viewer, { peer: of.peer, tick, id }));
  const awaited = answers.find(({ value }) => value === undefined);
  if (awaited) return <NotLoaded what={`its ${title.toLowerCase()}`} error={awaited.error} />;
  const [endedBy, startedBy] = answers.map(asDecision);
  const pending = [endedBy, ended, startedBy]
    .map((record) => textOf(record?.fields?.pending))
    .find((name) => name !== undefined && name !== NOTHING);
  const queuedBy = pending === undefined ? undefined : queuingOf(viewer, of, pending, tick);
  return (
    <fieldset className={atPlayhead ? "edge current" : "edge"} aria-label={title}>
      <h4>
        {title}, at <TickLink tick={tick} />
      </h4>
      <Part lead="Ended" name={ended?.name} decision={endedBy}>
        {textOf(ended?.fields?.endReason)}
      </Part>
      <Part lead="Started" name={started?.name} decision={startedBy}>
        {textOf(started?.fields?.startReason)}
      </Part>
      <Part lead="Pending" name={pending} decision={queuedBy} why={textOf(queuedBy?.fields?.trigger)} />
    </fieldset>
  );
}

interface PartProps {
  lead: string;
  name: string | undefined;
  decision: DecisionRecord | undefined;
  /** Says more than the decision's own reason. */
  why?: string;
  /** The reason where there is no decision. */
  children?: ReactNode;
}

function Part({ lead, name, decision, why, children }: PartProps) {
  const viewer = useViewer();
  return (
    <div className="edge-part">
      <span className="muted">{lead}</span>
      {name === undefined ? (
        <span className="muted">nothing</span>
      ) : (
        <span>
          <Swatch color={viewer.palette.name(name)} /> <strong>{name}</strong>{" "}
          {(decision?.reason ?? children) && <span className="muted">because </span>}
          {decision ? (
            <button type="button" className="link" title="Show the decision" onClick={() => viewer.jumpTo(decision)}>
              {why ?? (reasonOf(decision) || "the decision")}
            </button>
          ) : (
            children
          )}
        </span>
      )}
    </div>
  );
}
