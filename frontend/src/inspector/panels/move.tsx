import "../../net/net.css";
import { isStandIn } from "../../data/standIn";
import { addressOf } from "../../data/stream";
import { fieldRows } from "../../records/fields";
import { plural } from "../../records/format";
import { fateOf, flagBits } from "../../records/moves";
import { type Fields, isFields, type MoveRecord } from "../../records/types";
import { useViewer } from "../../ui/hooks";
import { Comparison, FieldTable } from "../FieldTable";
import type { RecordPanel } from "../panel";
import { RecordRow } from "../RecordRow";

const TOLD_KEYS = ["name", "seq", "flags", "bytes", "outcome"];
const TOLD_FIELDS = ["sentTick", "important", "combined", "entrySeq", "packetLost", "resentTick"];
const TABLED_FIELDS = ["input", "serverInput", "client", "server"];

/** A move's fate in words, how it was sent, and the client's input and result beside the server's. */
export const movePanel: RecordPanel = (move, { cache, bounds, space }) => {
  // A stand-in does not know its fate.
  if (move.type !== "move" || isStandIn(move)) return undefined;
  const { input, serverInput, client, server } = move.fields ?? {};
  const effects = cache
    .range("event", { from: move.tick, to: bounds.to }, { peer: move.peer })
    .filter((event) => move.id !== undefined && event.cause === move.id);
  // Where the server ran another input, that is the news, and it comes before the results.
  const inputs = <Sides title="input" peer={move.peer} client={input} server={serverInput} />;
  const body = (
    <>
      <p className="prose">{fateOf(move, space.units).join(" ")}</p>
      {effects.map((event) => (
        <RecordRow key={addressOf(event)} record={event} lead="Led to" />
      ))}
      <Wire move={move} />
      {isFields(serverInput) && inputs}
      <Sides title="result" peer={move.peer} client={client} server={server} />
      {!isFields(serverInput) && inputs}
    </>
  );
  const fields = [...TOLD_FIELDS, ...TABLED_FIELDS.filter((key) => isFields(move.fields?.[key]))];
  return { body, covers: [...TOLD_KEYS, ...fields.map((key) => `fields.${key}`)] };
};

function Wire({ move }: { move: MoveRecord }) {
  const { name, bytes, flags, fields } = move;
  const carrier = bytes === 0 && fields?.entrySeq !== undefined ? `in move ${fields.entrySeq}'s bytes` : undefined;
  const size = carrier ?? (bytes === undefined ? undefined : plural(bytes, "byte"));
  return (
    <table className="fields">
      <tbody>
        {(name ?? size) !== undefined && (
          <tr>
            <th scope="row">sent as</th>
            <td>{[name, size].filter(Boolean).join(", ")}</td>
          </tr>
        )}
        {typeof flags === "number" && (
          <tr>
            <th scope="row">flags {hex(flags)}</th>
            <td>
              <Flags move={move} />
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Flags({ move }: { move: MoveRecord }) {
  const bits = flagBits(move);
  return (
    <>
      <div className="bits">
        {bits.map(({ mask, isSet }) => (
          <span key={mask} className={isSet ? "set" : undefined} title={hex(mask)}>
            {Number(isSet)}
          </span>
        ))}
      </div>
      {bits
        .filter(({ isSet }) => isSet)
        .map(({ mask, name }) => (
          <div key={mask}>
            <span className="muted">{hex(mask)}</span> {name}
          </div>
        ))}
    </>
  );
}

function hex(byte: number): string {
  return `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Both sides' values where both are known, or else the one that is. */
function Sides({ title, peer, client, server }: { title: string; peer: string; client: unknown; server: unknown }) {
  const serverPeer = useViewer().cache.clocks.server;
  if (isFields(client) && isFields(server)) {
    return <Comparison title={title} left={{ peer, values: client }} right={{ peer: serverPeer, values: server }} />;
  }
  const known = [client, server].find((side): side is Fields => isFields(side));
  if (!known) return null;
  return (
    <>
      <h4 className="side-title">
        {title} <span className="muted">on {known === client ? peer : serverPeer}</span>
      </h4>
      <FieldTable rows={fieldRows(known)} />
    </>
  );
}
