import { atTick } from "../core/range";
import type { Viewer } from "../core/viewer";
import { addressOf } from "../data/stream";
import type { RecordPanel } from "../inspector/panel";
import { RecordRow } from "../inspector/RecordRow";
import { formatNumber, formatValue } from "../records/format";
import { asNumber, type EventRecord } from "../records/types";
import { useRecords } from "../ui/hooks";
import { mayLackLinks } from "../why/links";
import { eventsNamed, isEvent, scalesOf } from "./events";
import { pairOf, type ShotPair, storyOf } from "./shots";
import { searchBefore } from "./targeting";

/** How many ticks before the server's word on a target its client may have searched. */
const SEARCH_REACH = 120;

export const shotPanel: RecordPanel = (record) =>
  isEvent(record, "shot") && record.fields?.pellets
    ? { body: <Shot shot={record} />, covers: ["fields.pellets", "fields.hitPawn"] }
    : undefined;

function Shot({ shot }: { shot: EventRecord }) {
  const viewer = useRecords();
  const { cache, space } = viewer;
  const pair = pairOf(cache, shot);
  const tested = pair.tested?.shot;
  const hits = tested ? eventsNamed(cache, "damage", atTick(tested.tick)).filter(({ cause }) => cause === shot.id) : [];
  return (
    <div className="why">
      <p>
        {canTell(viewer, pair) ? storyOf(pair, space.units) : "The ticks that tell what became of it are not loaded."}
      </p>
      {[pair.seen, pair.tested].map(
        (view) => view && <RecordRow key={view.shot.peer} record={view.shot} lead={`On ${view.shot.peer}`} />,
      )}
      {hits.map((hit) => (
        <RecordRow key={addressOf(hit)} record={hit} lead="Led to" />
      ))}
    </div>
  );
}

/** A twin or a target that is only not loaded must not be told as one that was not there. */
function canTell(viewer: Viewer, { seen, tested }: ShotPair): boolean {
  if (!seen) return true;
  if (!tested) return !mayLackLinks(viewer, seen.shot);
  return [seen, tested].every(({ shot }) => viewer.loader.has("state", atTick(shot.tick)));
}

const DAMAGE_FIELDS = ["scales", "amount", "baseAmount", "health", "healthBefore"];

export const damagePanel: RecordPanel = (record) =>
  isEvent(record, "damage") && record.fields?.baseAmount !== undefined
    ? { body: <Damage hit={record} />, covers: DAMAGE_FIELDS.map((key) => `fields.${key}`) }
    : undefined;

function Damage({ hit }: { hit: EventRecord }) {
  const figure = (key: string): string => formatNumber(Number((asNumber(hit.fields?.[key]) ?? 0).toFixed(1)));
  return (
    <table className="fields" aria-label="Scaling">
      <tbody>
        <Step name={formatValue(hit.fields?.type)} value={figure("baseAmount")} note="before scaling" />
        {scalesOf(hit).map(({ by, factor, reason }) => (
          <Step key={by} name={by} value={`× ${formatNumber(factor)}`} note={reason} />
        ))}
        <Step
          name="dealt"
          value={`= ${figure("amount")}`}
          note={`health ${figure("healthBefore")} → ${figure("health")}`}
        />
      </tbody>
    </table>
  );
}

function Step({ name, value, note }: { name: string; value: string; note: string }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <strong>{value}</strong> <span className="muted">{note}</span>
      </td>
    </tr>
  );
}

export const softTargetPanel: RecordPanel = (record, { cache }) => {
  const search = isEvent(record, "softTarget") && searchBefore(cache, record.entity ?? "", record.tick, SEARCH_REACH);
  return search ? { body: <RecordRow record={search} lead="Chosen by" />, covers: [] } : undefined;
};
