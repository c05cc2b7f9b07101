import "./why.css";
import type { ReactNode } from "react";
import { EVERY_TICK } from "../core/range";
import type { RecordCache } from "../data/cache";
import { addressOf, sameRecord } from "../data/stream";
import type { RecordPanel } from "../inspector/panel";
import { RecordRow, TickLink } from "../inspector/RecordRow";
import { NOTHING, reasonOf, textOf } from "../records/decision";
import { type AnyRecord, type DecisionRecord, NO_ENTITY, type SpanRecord } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import { Swatch } from "../ui/parts";
import { parentsOf, type Transition, transitionsOf } from "./transitions";

const SHOWN_FIELDS = ["previous", "next", "pending", "endedBy", "endReason", "startReason"];

function neighboursOf<T extends "span" | "decision">(cache: RecordCache, type: T, { peer, entity }: AnyRecord) {
  return cache.range(type, EVERY_TICK, { peer, entity: entity ?? NO_ENTITY });
}

/** The transitions at a span's two edges, and its phases. */
export const transitionPanel: RecordPanel = (record, { cache }) => {
  if (record.type !== "span") return undefined;
  const spans = neighboursOf(cache, "span", record);
  const decisions = neighboursOf(cache, "decision", record);
  const isThis = (span: SpanRecord | undefined): boolean => sameRecord(record, span);
  const edges = transitionsOf(spans).filter(({ ended, started }) => isThis(ended) || isThis(started));
  const phases = [...parentsOf(spans)].flatMap(([phase, parent]) => (isThis(parent) ? [phase] : []));
  const body = (
    <div className="why">
      {edges.map((edge) => {
        const title = isThis(edge.started) ? "Start" : "End";
        return <Edge key={title} title={title} transition={edge} decisions={decisions} />;
      })}
      {phases.map((phase) => (
        <RecordRow key={addressOf(phase)} record={phase} lead="Phase" />
      ))}
    </div>
  );
  const showsCause = decisions.some(({ id }) => id !== undefined && id === record.cause);
  return { body, covers: [...(showsCause ? ["cause"] : []), ...SHOWN_FIELDS.map((key) => `fields.${key}`)] };
};

interface EdgeProps {
  title: string;
  transition: Transition;
  decisions: readonly DecisionRecord[];
}

function Edge({ title, transition: { tick, ended, started }, decisions }: EdgeProps) {
  const atPlayhead = useSignal(useViewer().panelTick) === tick;
  const find = (id: unknown) => decisions.find((decision) => id !== undefined && decision.id === id);
  const [endedBy, startedBy] = [find(ended?.fields?.endedBy), find(started?.cause)];
  const pending = [endedBy, ended, startedBy]
    .map((record) => textOf(record?.fields?.pending))
    .find((name) => name !== undefined && name !== NOTHING);
  const queuedBy = decisions.findLast(
    (decision) => decision.tick <= tick && decision.outcome === "queued" && decision.name === pending,
  );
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
