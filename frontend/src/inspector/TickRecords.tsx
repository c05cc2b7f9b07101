import { atTick } from "../core/range";
import { addressOf } from "../data/stream";
import { type AnyRecord, NO_ENTITY } from "../records/types";
import { useViewer } from "../ui/hooks";
import { Paged, Section } from "../ui/parts";
import type { Moment } from "./panel";
import { RecordRow } from "./RecordRow";

const LISTED_TYPES = ["event", "decision", "span", "move", "check"] as const;

/** What the entity did on this tick in this peer's world, and this tick's records that name no entity. */
export function TickRecords({ peer, entity, tick }: Moment) {
  const { cache, loader } = useViewer();
  const loaded = loader.hasAll(tick);
  const owners = [...new Set([entity ?? NO_ENTITY, NO_ENTITY])];
  const records = LISTED_TYPES.flatMap((type): AnyRecord[] =>
    owners.flatMap((owner) => cache.range(type, atTick(tick), { peer, entity: owner })),
  );
  return (
    <Section title="This tick" aside={<span className="muted">{loaded ? records.length : "Loading…"}</span>}>
      {loaded && records.length === 0 && <p className="muted">No checks, moves, spans or events on this tick.</p>}
      <Paged items={records}>{(record) => <RecordRow key={addressOf(record)} record={record} />}</Paged>
    </Section>
  );
}
