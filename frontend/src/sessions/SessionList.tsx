import "./sessions.css";
import { useCallback, useState } from "react";
import { explain } from "../api/http";
import { boundsOf, listSessions, type Session } from "../api/sessions";
import { Palette } from "../core/colors";
import { lengthOf } from "../core/range";
import { RunProgress } from "../editor/RunProgress";
import { PlayButton } from "../play/PlayDialog";
import { formatSeconds, plural } from "../records/format";
import { Brand, Notice, Status, Swatch } from "../ui/parts";
import { Link } from "../ui/router";
import { usePolled } from "../ui/usePolled";

const PAGE = 200;

export function SessionList() {
  const [words, setWords] = useState("");
  const { value: page, error } = usePolled(useCallback((signal) => listSessions(words, PAGE, signal), [words]));
  return (
    <div className="page">
      <title>Tickscope</title>
      <header className="top-bar">
        <Brand />
        <span className="grow" />
        <PlayButton />
        <Link className="button" href="/editor">
          Write a scenario
        </Link>
        <a href="/api/docs">API</a>
      </header>
      {error !== undefined && (
        <div className="banner" role="alert">
          {explain(error)} Start it with <code>./tickscope</code>; this page keeps trying.
        </div>
      )}
      <main className="sessions">
        <header>
          <h1>Sessions</h1>
          <span className="muted grow">{page && `${page.items.length}${page.next ? "+" : ""}`}</span>
          <input
            type="search"
            aria-label="Search sessions"
            placeholder="Search names, descriptions and tags"
            value={words}
            onChange={(event) => setWords(event.target.value)}
          />
        </header>
        {page ? <Sessions items={page.items} searching={words.trim() !== ""} /> : !error && <Notice title="Loading…" />}
        {page?.next && <Notice title={`These are the newest ${PAGE}`}>Search to find an older session.</Notice>}
      </main>
    </div>
  );
}

function Sessions({ items, searching }: { items: readonly Session[]; searching: boolean }) {
  if (items.length === 0) {
    return searching ? (
      <Notice title="No session matches">Try fewer words.</Notice>
    ) : (
      <Notice title="No sessions yet">
        Run a scenario, and it appears here:
        <br />
        <code>curl --data-binary @recordings/first-look.yaml {location.origin}/api/v1/sessions</code>
      </Notice>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>Status</th>
          <th className="number">Length</th>
          <th>Peers</th>
          <th>Recorded</th>
        </tr>
      </thead>
      <tbody>
        {items.map((session) => (
          <SessionRow key={session.id} session={session} />
        ))}
      </tbody>
    </table>
  );
}

const MAX_NAMED_PEERS = 3;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function SessionRow({ session }: { session: Session }) {
  const { id, name, description, tags, overrides, peers, status, createdAt } = session;
  const palette = new Palette();
  const ticks = session.lastTick === null ? 0 : lengthOf(boundsOf(session));
  return (
    <tr>
      <td>
        <Link href={`/sessions/${encodeURIComponent(id)}`}>{name}</Link>
        {tags.map((tag) => (
          <span key={tag} className="tag">
            {tag}
          </span>
        ))}
        {overrides.length > 0 && (
          <p>
            Run with <code>{overrides.join(", ")}</code>
          </p>
        )}
        <p>{description}</p>
      </td>
      <td>
        <Status status={status} /> <RunProgress session={session} />
      </td>
      <td className="number">{formatSeconds(ticks / session.tickRate, 1)}</td>
      <td>
        {peers.length > MAX_NAMED_PEERS
          ? plural(peers.length, "peer")
          : peers.map((peer) => (
              <span key={peer} className="peer-name">
                <Swatch color={palette.peer(peer)} />
                {peer}
              </span>
            ))}
      </td>
      <td className="muted">{WHEN.format(new Date(createdAt))}</td>
    </tr>
  );
}
