import { fieldRows, without } from "../../records/fields";
import type { StateRecord } from "../../records/types";
import { readPose } from "../../rig/pose";
import { useViewer } from "../../ui/hooks";
import { Notice, PeerName, Section } from "../../ui/parts";
import { FieldTable } from "../FieldTable";
import type { Moment } from "../panel";
import { TickLink } from "../RecordRow";

function rowsOf(state: StateRecord) {
  const shownElsewhere = readPose(state.pose) ? ["pose"] : [];
  return fieldRows(without(state, ["type", "tick", "peer", "entity", ...shownElsewhere]));
}

/** The entity's state at the playhead, with what changed since the state before lit. */
export function EntityState({ peer, entity, tick }: Moment) {
  const { cache } = useViewer();
  if (entity === undefined)
    return <Notice title="No entity is chosen yet">States appear here as they are recorded and loaded.</Notice>;
  const state = cache.stateAt(peer, entity, tick);
  const before = state && cache.stateAt(peer, entity, state.tick - 1);
  const whose = (
    <span className="clip">
      {entity} · <PeerName peer={peer} />
    </span>
  );
  return (
    <Section foldable title="State" aside={whose}>
      {!state && <p className="muted">It is not in this peer's world on this tick. Try another peer or tick.</p>}
      {state && state.tick !== tick && (
        <p className="muted">
          Holds from <TickLink tick={state.tick} />
        </p>
      )}
      {state && <FieldTable of={state} rows={rowsOf(state)} before={before && rowsOf(before)} />}
    </Section>
  );
}
