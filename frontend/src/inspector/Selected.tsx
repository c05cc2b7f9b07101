import { recordById } from "../data/recordById";
import { ExpectButton } from "../expect/ExpectButton";
import { describeRecord } from "../records/describe";
import { fieldRows } from "../records/fields";
import type { AnyRecord } from "../records/types";
import { useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { PeerName, Section } from "../ui/parts";
import { mayLackLinks } from "../why/links";
import { FieldTable } from "./FieldTable";
import { NotLoaded } from "./NotLoaded";
import { RECORD_PANELS } from "./panels";
import { RecordRow, TickLink } from "./RecordRow";

const IN_HEADING = ["type", "tick", "peer", "entity"];

/** Any record: a heading, what led to it, the panels that know its kind, and a table of whatever they leave. */
export function Selected({ record }: { record: AnyRecord }) {
  const viewer = useViewer();
  const { title, detail } = describeRecord(record);
  const views = Object.entries(RECORD_PANELS).flatMap(([id, panel]) => {
    const view = panel(record, viewer);
    return view ? [{ id, ...view }] : [];
  });
  const isCauseShown = views.some((view) => view.covers.includes("cause"));
  const { value: cause, error } = recordById(viewer, { ...record, id: isCauseShown ? undefined : record.cause });
  const covered = [
    ...IN_HEADING,
    ...(cause ? ["cause"] : []),
    ...(title === record.name ? ["name"] : []),
    ...views.flatMap((view) => view.covers),
  ];
  const rest = fieldRows(record).filter(({ path }) => !covered.some((key) => `${path}.`.startsWith(`${key}.`)));
  const clear = (
    <IconButton icon="close" label="Clear the selection" shortcut="Esc" onClick={() => viewer.select(undefined)} />
  );
  return (
    <Section
      title={`Selected ${record.type}`}
      aside={
        <>
          <ExpectButton />
          {clear}
        </>
      }
    >
      <div className="record-heading">
        <h3>{title}</h3>
        <p>{detail}</p>
        <p className="muted">
          <PeerName peer={record.peer} /> {record.entity && `· ${record.entity} `}· <TickLink tick={record.tick} />
        </p>
      </div>
      {cause && <RecordRow record={cause} lead="Caused by" />}
      {cause === undefined && <NotLoaded what="its cause" error={error} />}
      {mayLackLinks(viewer, record) && (
        <p className="prose muted">Not all ticks round it are loaded, so what it led to may be missing here.</p>
      )}
      {views.map(({ id, body }) => (
        <div key={id} className="record-panel">
          {body}
        </div>
      ))}
      <FieldTable of={record} rows={rest} />
    </Section>
  );
}
