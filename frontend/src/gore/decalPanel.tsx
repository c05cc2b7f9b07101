import "./gore.css";
import type { ReactNode } from "react";
import { atTick } from "../core/range";
import type { RecordPanel } from "../inspector/panel";
import { RecordRow } from "../inspector/RecordRow";
import { formatNumber, formatValue } from "../records/format";
import { asNumber, isFields, type ShapeRecord } from "../records/types";
import { useRecords, useSignal } from "../ui/hooks";
import { traceOf } from "./bloodLayer";
import { decalsIn, isDecal, opacityAt, timingOf } from "./decal";
import { TRACES, TRAILS } from "./wording";

const COVERED_FIELDS =
  "trail choice trace timing fadeIn lifetime fadeOut slot poolUsed poolSize attachedTo evicted evictedFromTick evictedBy evictedTick";

/** Why a decal is there: its trail, its three strategies, its trace and its slot in the pool. */
export const decalPanel: RecordPanel = (record) =>
  isDecal(record)
    ? {
        body: <Decal decal={record} />,
        covers: ["cause", "shape", "layer", "color", ...COVERED_FIELDS.split(" ").map((key) => `fields.${key}`)],
      }
    : undefined;

function Decal({ decal }: { decal: ShapeRecord }) {
  const { cache, space, tickRate, panelTick } = useRecords();
  const opacity = opacityAt(decal, useSignal(panelTick), tickRate);
  const { trail, choice, trace, timing, attachedTo, slot, poolUsed, poolSize } = decal.fields ?? {};
  const { fadeIn, lifetime, fadeOut } = timingOf(decal);
  const size = (decal.extent ?? []).slice(0, 2).map((half) => formatNumber(Number((2 * half).toPrecision(3))));
  const check = traceOf(cache, decal);
  const surface = isFields(attachedTo) ? (attachedTo.actor === "world" ? attachedTo.component : attachedTo.actor) : "";
  return (
    <>
      <table className="fields strategies" aria-label="Decal">
        <tbody>
          <Row name="Trail" word={trail}>
            {TRAILS.get(String(trail))}
          </Row>
          <Row name="Choice" word={choice}>
            {size.join(" × ")} {space.units}, on {formatValue(surface)}
          </Row>
          <Row name="Trace" word={trace}>
            {TRACES.get(String(trace))}
          </Row>
          <Row name="Timing" word={timing}>
            fades in {formatNumber(fadeIn)} s, stays {formatNumber(lifetime)} s, fades out {formatNumber(fadeOut)} s;
            now {Math.round(100 * opacity)}%
          </Row>
          <Row name="Pool" word={`slot ${formatValue(slot)}`}>
            {formatValue(poolUsed)} of {formatValue(poolSize)} in use with it
          </Row>
        </tbody>
      </table>
      {check && <RecordRow record={check} lead="Placed by" />}
      <Other of={decal} lead="Evicted" id={decal.fields?.evicted} tick={decal.fields?.evictedFromTick} />
      <Other of={decal} lead="Evicted by" id={decal.fields?.evictedBy} tick={decal.fields?.evictedTick} />
    </>
  );
}

function Row({ name, word, children }: { name: string; word: unknown; children: ReactNode }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <strong>{formatValue(word)}</strong> <span className="muted">{children}</span>
      </td>
    </tr>
  );
}

/** The decal that had the slot before or after. */
function Other({ of, lead, id, tick }: { of: ShapeRecord; lead: string; id: unknown; tick: unknown }) {
  const { cache } = useRecords();
  const at = asNumber(tick);
  const other = at === undefined ? undefined : decalsIn(cache, of.peer, atTick(at)).find((decal) => decal.id === id);
  return other ? <RecordRow record={other} lead={lead} /> : null;
}
