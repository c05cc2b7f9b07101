import type { Moment } from "../inspector/panel";
import { compareFields, without } from "../records/fields";
import { formatNumber, formatValue } from "../records/format";
import type { StateRecord } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import { Section } from "../ui/parts";
import { PairedSection } from "./DiffSummaryTables";
import { absenceAt, gapBetween } from "./otherWorld";
import { otherRevision, pairingOf } from "./pairing";

const TITLE = "State in A and B";

/** The chosen entity's state beside the other run's. */
export function PairedState({ peer, entity, tick }: Moment) {
  const viewer = useViewer();
  const pairing = useSignal(pairingOf(viewer));
  useSignal(otherRevision(viewer));
  if (!pairing || entity === undefined) return null;
  const { run, other, offset } = pairing;
  const own = viewer.cache.stateAt(peer, entity, tick);
  const theirs = other.cache.stateAt(other.peer.get(), entity, tick + offset);
  const absence = absenceAt(other, tick + offset);
  if (absence || !theirs) {
    return (
      <Section title={TITLE}>
        <p className="muted">
          {run === "A" ? "B" : "A"} {absence ?? `has no ${entity} on this tick`}.
        </p>
      </Section>
    );
  }
  const gap = own && gapBetween(own, viewer.space, theirs, other.space);
  const [a, b] = run === "A" ? [own, theirs] : [theirs, own];
  const rows = compareFields(valuesOf(a), valuesOf(b)).map(({ path, left, right, differs }) => {
    // A difference may lie in the last digits.
    const show = differs && formatValue(left) === formatValue(right) ? JSON.stringify : formatValue;
    return { label: path.replace(/^fields\./, ""), a: show(left), b: show(right), differs };
  });
  const apart =
    gap === undefined ? undefined : gap === 0 ? "same place" : `${formatNumber(gap)} ${viewer.space.units} apart`;
  return <PairedSection title={TITLE} aside={<span className="muted">{apart}</span>} rows={rows} isWide />;
}

function valuesOf(state: StateRecord | undefined): object {
  return without(state, ["type", "tick", "peer", "entity", "pose"]);
}
