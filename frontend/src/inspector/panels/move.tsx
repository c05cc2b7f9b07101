import { addressOf } from "../../data/stream";
import { DEFAULT_PEER, isFields } from "../../records/types";
import { Comparison } from "../FieldTable";
import type { RecordPanel } from "../panel";
import { RecordRow } from "../RecordRow";

/** What a move led to, and the client's result beside the server's. */
export const movePanel: RecordPanel = (record, { cache, bounds }) => {
  if (record.type !== "move") return undefined;
  const { client, server } = record.fields ?? {};
  if (!isFields(client) || !isFields(server)) return undefined;
  const effects = cache
    .range("event", { from: record.tick, to: bounds.to }, { peer: record.peer })
    .filter((event) => record.id !== undefined && event.cause === record.id);
  const body = (
    <>
      {effects.map((event) => (
        <RecordRow key={addressOf(event)} record={event} lead="Led to" />
      ))}
      <Comparison left={{ peer: record.peer, values: client }} right={{ peer: DEFAULT_PEER, values: server }} />
    </>
  );
  return { body, covers: ["fields.client", "fields.server"] };
};
