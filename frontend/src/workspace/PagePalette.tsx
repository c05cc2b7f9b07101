import "./workspace.css";
import { useCallback, useEffect, useState } from "react";
import { explain } from "../api/http";
import { listSessions, type Session } from "../api/sessions";
import { useSignal } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { navigate, path } from "../ui/router";
import { hasSettled, usePolled } from "../ui/usePolled";
import { keyOf, PALETTE_KEY } from "./keys";
import { PaletteButton, PaletteDialog, type PaletteItem } from "./PaletteDialog";
import { pageActions } from "./pageActions";
import { matching } from "./paletteSearch";

const MAX_SESSIONS = 50;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

const PAGES = [
  { title: "All sessions", address: "/", go: navigate },
  { title: "Scenario editor: write a scenario", address: "/editor", go: navigate },
  { title: "API reference", address: "/api/docs", go: (address: string) => location.assign(address) },
];

/** The palette, with its button and its key, for the top bar of a page that has no session open. */
export function PagePalette() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (keyOf(event) !== PALETTE_KEY || event.defaultPrevented || document.querySelector("dialog:modal")) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <>
      <PaletteButton onClick={() => setOpen(true)} />
      {isOpen && <Choices onClose={() => setOpen(false)} />}
    </>
  );
}

function Choices({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const actions = useSignal(pageActions);
  const { sessions, isCurrent, isCut, error } = useSessionsMatching(typed.trim());
  const pages = PAGES.filter(({ address }) => address !== path.get()).map(({ title, address, go }) => ({
    group: "Go to",
    title,
    run: () => go(address),
  }));
  return (
    <PaletteDialog
      placeholder="A command, a page or a session"
      typed={typed}
      onType={setTyped}
      items={[...matching([...actions, ...pages], typed), ...sessions]}
      advice={isCurrent ? "Try fewer words." : undefined}
      onClose={onClose}
    >
      {isCut && <p className="row muted">Type to find older sessions.</p>}
      <Problem>{error !== undefined && explain(error)}</Problem>
    </PaletteDialog>
  );
}

/** The service searches names, descriptions and tags. Until it answers, its last answer is narrowed by name. */
function useSessionsMatching(words: string) {
  const load = useCallback(
    async (signal: AbortSignal) => {
      const query = new URLSearchParams({ q: words, limit: String(MAX_SESSIONS) });
      return { words, page: await listSessions(String(query), signal) };
    },
    [words],
  );
  const { value, error } = usePolled(load, hasSettled);
  const isCurrent = value?.words === words;
  const found = value?.page.items.map(itemFor) ?? [];
  const named = matching(found, words);
  const sessions = isCurrent ? [...new Set([...named, ...found])] : named;
  return { sessions, isCurrent, isCut: isCurrent && Boolean(value.page.next), error };
}

function itemFor({ id, name, createdAt }: Session): PaletteItem {
  const run = (): void => navigate(`/sessions/${encodeURIComponent(id)}`);
  return { id, group: "Session", title: name, detail: WHEN.format(new Date(createdAt)), run };
}
