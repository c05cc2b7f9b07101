import "./sessions.css";
import { type ReactNode, useState } from "react";
import { ReadOnlyMark, SignOutButton } from "../access/Account";
import { access } from "../api/access";
import { explain } from "../api/http";
import type { Session } from "../api/sessions";
import { Brand, Notice } from "../ui/parts";
import { PagePalette } from "../workspace/PagePalette";
import { ingestAddress } from "./ConnectGame";
import { type Action, DIALOGS } from "./SessionButtons";
import { EXAMPLE, type RowActions, SessionTable } from "./SessionTable";
import { LIST_BUTTONS } from "./slots";
import { type Shelf, useShelf } from "./useShelf";

interface Filter {
  words: string;
  tags: readonly string[];
}

/** It is kept in the address, so that Back from a session returns to the same list. */
function useFilter(): [Filter, (change: Partial<Filter>) => void] {
  const [filter, setFilter] = useState<Filter>(() => {
    const given = new URLSearchParams(location.search);
    return { words: given.get("q") ?? "", tags: given.getAll("tag") };
  });
  const change = (keys: Partial<Filter>): void => {
    const next = { ...filter, ...keys };
    const search = String(new URLSearchParams(parametersOf(next)));
    history.replaceState(null, "", search ? `/?${search}` : "/");
    setFilter(next);
  };
  return [filter, change];
}

function parametersOf({ words, tags }: Filter): string[][] {
  return [...(words ? [["q", words]] : []), ...tags.map((tag) => ["tag", tag])];
}

export function SessionList() {
  const [filter, setFilter] = useFilter();
  const [revision, setRevision] = useState(0);
  const [acting, setActing] = useState<{ action: Action; session: Session }>();
  const own = useShelf([...parametersOf(filter), ["withoutTag", EXAMPLE]], revision);
  const examples = useShelf([...parametersOf(filter), ["tag", EXAMPLE]], revision);
  const actions: RowActions = {
    onTag: (tag) => setFilter({ tags: [...new Set([...filter.tags, tag])] }),
    onAction: (action, session) => setActing({ action, session }),
    onPinned: () => setRevision((old) => old + 1),
  };
  const finish = (): void => {
    setActing(undefined);
    setRevision(revision + 1);
  };
  const Open = acting && DIALOGS[acting.action];
  const isFiltered = parametersOf(filter).length > 0;
  return (
    <Frame error={own.error}>
      <Heading filter={filter} onChange={setFilter} />
      {!own.items && own.error === undefined && <Notice title="Loading…" />}
      {isFiltered && isBare(own) && isBare(examples) && <Notice title="No session matches">Try fewer words.</Notice>}
      {!isFiltered && isBare(own) && <FirstSteps />}
      <ShelfSection title="Your sessions" shelf={own} {...actions} />
      <ShelfSection title="Examples" shelf={examples} {...actions} />
      {Open && <Open session={acting.session} onDone={finish} onClose={() => setActing(undefined)} />}
    </Frame>
  );
}

function isBare({ items, newer }: Shelf): boolean {
  return items?.length === 0 && !newer;
}

function Frame({ error, children }: { error: unknown; children: ReactNode }) {
  return (
    <div className="page">
      <title>Tickscope</title>
      <header className="top-bar">
        <Brand />
        <span className="grow" />
        <ReadOnlyMark />
        <PagePalette />
        <a href="/api/docs">API</a>
        <SignOutButton />
      </header>
      {error !== undefined && (
        <div className="banner" role="alert">
          {explain(error)} Start it with <code>./tickscope</code>; this page keeps trying.
        </div>
      )}
      <main className="sessions">{children}</main>
    </div>
  );
}

function Heading({ filter: { words, tags }, onChange }: { filter: Filter; onChange(change: Partial<Filter>): void }) {
  return (
    <header>
      <h1>Sessions</h1>
      {Object.entries(LIST_BUTTONS).map(([key, Button]) => (
        <Button key={key} />
      ))}
      <span className="grow" />
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          className="tag"
          aria-label={`Stop showing only the tag ${tag}`}
          onClick={() => onChange({ tags: tags.filter((other) => other !== tag) })}
        >
          {tag} ✕
        </button>
      ))}
      <input
        type="search"
        aria-label="Search sessions"
        placeholder="Search names, descriptions and tags"
        value={words}
        onChange={(event) => onChange({ words: event.target.value })}
      />
    </header>
  );
}

function FirstSteps() {
  const curl = access.get()?.needsToken ? 'curl --oauth2-bearer "$TICKSCOPE_TOKEN"' : "curl";
  return (
    <Notice title="You have no sessions yet">
      Drop a .tickrec, JSON Lines or CSV file on this page, or stream your own game to <code>{ingestAddress()}</code>.
      <br />
      Or run a scenario:{" "}
      <code>
        {curl} --data-binary @recordings/first-look.yaml {location.origin}/api/v1/sessions
      </code>
    </Notice>
  );
}

function ShelfSection({ title, shelf, ...actions }: RowActions & { title: string; shelf: Shelf }) {
  const { items, first, newer, older } = shelf;
  if (!items || isBare(shelf)) return null;
  const isPaged = newer !== undefined || older !== undefined;
  return (
    <section className="shelf" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span className="muted grow">{isPaged ? `${first} to ${first + items.length - 1}` : items.length}</span>
        {isPaged && (
          <>
            <button type="button" className="button" disabled={!newer} onClick={newer}>
              Previous page
            </button>
            <button type="button" className="button" disabled={!older} onClick={older}>
              Next page
            </button>
          </>
        )}
      </header>
      <SessionTable items={items} {...actions} />
    </section>
  );
}
