import "./gore.css";
import { vector } from "../core/space";
import { isSameOrCopy } from "../data/standIn";
import { NotLoaded } from "../inspector/NotLoaded";
import type { Moment } from "../inspector/panel";
import { formatValue } from "../records/format";
import { asVec3, isFields } from "../records/types";
import { useRecords, useSignal } from "../ui/hooks";
import { Section } from "../ui/parts";
import { goreEventsOf } from "./goreEvents";
import { breaksOfLife, type JointNode, jointTree } from "./joints";

const INDENT = 14;

/** What broke off the chosen pawn, or off the pawn of the chosen ragdoll, and when. */
export function JointsSection({ peer, entity, tick }: Moment) {
  const viewer = useRecords();
  const { cache, rigs } = viewer;
  useSignal(rigs.revision);
  if (entity === undefined) return null;
  const state = cache.stateAt(peer, entity, tick);
  const pawn = state?.fields?.kind === "ragdoll" ? String(state.fields.pawn) : entity;
  const { value: events = [], error } = goreEventsOf(viewer, peer, pawn);
  if (error !== undefined) return <NotLoaded what="the broken joints" error={error} />;
  const breaks = breaksOfLife(events, tick);
  if (breaks.length === 0) return null;
  const rig = isFields(state?.pose) && typeof state.pose.rig === "string" ? rigs.get(state.pose.rig) : undefined;
  const broken = breaks.filter((broke) => broke.tick <= tick).length;
  const count = (
    <span className="tag">
      {broken} of {breaks.length} so far
    </span>
  );
  return (
    <Section foldable title="Broken joints" aside={count}>
      <ul className="joints">
        {jointTree(breaks, rig?.bones ?? []).map((node) => (
          <Joint key={node.joint} node={node} tick={tick} />
        ))}
      </ul>
    </Section>
  );
}

function Joint({ node: { joint, broke, depth }, tick }: { node: JointNode; tick: number }) {
  const viewer = useRecords();
  const selected = isSameOrCopy(broke, useSignal(viewer.selection));
  const { parent, reason, impulse, velocity, velocityChange, dependents } = broke.fields ?? {};
  const speed = Math.round(vector(asVec3(velocity)).length());
  const details = [
    reason !== undefined && formatValue(reason),
    impulse !== undefined &&
      `${velocityChange ? "velocity" : "impulse"} ${formatValue(asVec3(impulse)?.map(Math.round))}`,
    velocity !== undefined && `${speed} ${viewer.space.units}/s`,
    Array.isArray(dependents) && dependents.length > 0 && `also breaks ${dependents.join(", ")}`,
  ];
  return (
    <li className={broke.tick > tick ? "later" : undefined} style={{ marginLeft: INDENT * depth }}>
      <button type="button" className="row" aria-pressed={selected} onClick={() => viewer.jumpTo(broke)}>
        <span className="joint-line">
          <strong>{joint}</strong>
          <span className="grow muted">{parent !== undefined && `from ${formatValue(parent)}`}</span>
          <span className="link">tick {broke.tick}</span>
        </span>
        <span className="muted">{details.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}
