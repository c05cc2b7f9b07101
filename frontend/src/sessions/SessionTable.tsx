import { boundsOf, type Session, sessionRoute } from "../api/sessions";
import { Palette } from "../core/colors";
import { lengthOf } from "../core/range";
import { formatSeconds, plural } from "../records/format";
import { Status, Swatch } from "../ui/parts";
import { Link } from "../ui/router";
import { type Action, SessionButtons } from "./SessionButtons";
import { ROW_ITEMS } from "./slots";

/** The tag of the sessions that come with the product. */
export const EXAMPLE = "example";

const SOURCES: Readonly<Record<Session["source"], string>> = {
  run: "Scenario",
  import: "File",
  ingest: "Your game",
  restore: "Backup",
};
const MAX_NAMED_PEERS = 3;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export interface RowActions {
  onTag(tag: string): void;
  onAction(action: Action, session: Session): void;
  onPinned(): void;
}

export function SessionTable({ items, ...actions }: RowActions & { items: readonly Session[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>Status</th>
          <th className="number">Length</th>
          <th>Peers</th>
          <th>From</th>
          <th>Recorded</th>
          <th aria-label="Actions" />
        </tr>
      </thead>
      <tbody>
        {items.map((session) => (
          <SessionRow key={session.id} session={session} {...actions} />
        ))}
      </tbody>
    </table>
  );
}

function SessionRow({ session, onTag, onAction, onPinned }: RowActions & { session: Session }) {
  const { id, name, description, tags, overrides, peers, status, createdAt } = session;
  const ticks = session.lastTick === null ? 0 : lengthOf(boundsOf(session));
  return (
    <tr>
      <td>
        <Link className="session-link" href={sessionRoute(id)}>
          {name}
        </Link>
        {tags
          .filter((tag) => tag !== EXAMPLE)
          .map((tag) => (
            <button key={tag} type="button" className="tag" title="Show only this tag" onClick={() => onTag(tag)}>
              {tag}
            </button>
          ))}
        {overrides.length > 0 && (
          <p>
            Run with <code>{overrides.join(", ")}</code>
          </p>
        )}
        <p>{description}</p>
      </td>
      <td>
        <Status status={status} />{" "}
        {Object.entries(ROW_ITEMS).map(([key, Item]) => (
          <Item key={key} session={session} />
        ))}
      </td>
      <td className="number">{formatSeconds(ticks / session.tickRate, 1)}</td>
      <td>
        <Peers peers={peers} />
      </td>
      <td className="muted">
        {session.parent === null || session.source !== "run" ? SOURCES[session.source] : "Fork"}
      </td>
      <td className="muted">{WHEN.format(new Date(createdAt))}</td>
      <td>
        <SessionButtons session={session} onChoose={(action) => onAction(action, session)} onPinned={onPinned} />
      </td>
    </tr>
  );
}

function Peers({ peers }: Pick<Session, "peers">) {
  const palette = new Palette();
  if (peers.length > MAX_NAMED_PEERS) return plural(peers.length, "peer");
  return peers.map((peer) => (
    <span key={peer} className="peer-name">
      <Swatch color={palette.peer(peer)} />
      {peer}
    </span>
  ));
}
