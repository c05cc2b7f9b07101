import "./expect.css";
import { useEffect, useRef, useState } from "react";
import { countRecords, type RecordCount, writeTest } from "../api/expectations";
import { explain } from "../api/http";
import type { TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import { plural } from "../records/format";
import type { AnyRecord } from "../records/types";
import { Dialog } from "../ui/Dialog";
import { downloadScenario } from "../ui/download";
import { useViewer } from "../ui/hooks";
import { EntryFields } from "./EntryFields";
import { type Entry, filtersOf, isMet, propose, toYaml } from "./entry";

const TYPING_PAUSE_MS = 200;
const SLACK_SECONDS = 0.5;

interface Counted {
  filters: string;
  answer?: RecordCount;
  problem?: string;
}

export function ExpectDialog({ record, onClose }: { record: AnyRecord; onClose(): void }) {
  const viewer = useViewer();
  const [entry, setEntry] = useState(() => propose(record, isPawn(viewer, record)));
  const counted = useCount(viewer.session.get().id, String(new URLSearchParams(filtersOf(entry))));
  const matches = counted?.answer?.more === false ? counted.answer.count : undefined;
  return (
    <Dialog title="Save as an expectation" width={600} onClose={onClose}>
      <EntryFields
        entry={entry}
        around={viewer.range.get() ?? around(viewer, record)}
        matches={matches}
        onChange={setEntry}
      />
      <Verdict entry={entry} counted={counted} />
      <Saving key={toYaml(entry)} text={toYaml(entry)} />
    </Dialog>
  );
}

/** A ragdoll or a grenade, which no scenario names, makes no decisions and no moves. */
function isPawn({ cache }: Viewer, { entity }: AnyRecord): boolean {
  return (["decision", "move", "span"] as const).some((type) => cache.streams(type, { entity }).length > 0);
}

function around({ tickRate }: Viewer, { tick }: AnyRecord): TickRange {
  const slack = Math.round(SLACK_SECONDS * tickRate);
  return { from: Math.max(0, tick - slack), to: tick + slack };
}

/** Nothing until the answer for these very filters is in. */
function useCount(session: string, filters: string): Counted | undefined {
  const [counted, setCounted] = useState<Counted>();
  useEffect(() => {
    const abort = new AbortController();
    const ask = (): Promise<unknown> =>
      countRecords(session, filters, abort.signal).then(
        (answer) => setCounted({ filters, answer }),
        (error: unknown) => abort.signal.aborted || setCounted({ filters, problem: explain(error) }),
      );
    const timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [session, filters]);
  return counted?.filters === filters ? counted : undefined;
}

function Verdict({ entry, counted }: { entry: Entry; counted: Counted | undefined }) {
  const [tone, text] = judge(entry, counted);
  return (
    <p role="status" className={tone}>
      {text}
    </p>
  );
}

function judge(entry: Entry, counted: Counted | undefined): [string, string] {
  if (!counted?.answer) return counted ? ["status-failed", `${counted.problem}`] : ["muted", "Counting…"];
  const { count, more } = counted.answer;
  if (more) return ["muted", `More than ${plural(count, "record")} match.`];
  const found = `${plural(count, "record")} ${count === 1 ? "matches" : "match"}`;
  return isMet(entry, count)
    ? ["expect-met", `✓ ${found}, so it passes now.`]
    : ["status-interrupted", `✗ ${found}, so it fails until the game changes.`];
}

function Saving({ text }: { text: string }) {
  const { id, name } = useViewer().session.get();
  const code = useRef<HTMLElement>(null);
  const [notes, setNotes] = useState<string[]>([]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setNotes(["Copied. Paste it under expect: in the scenario."]);
    } catch {
      // A page that is neither on this machine nor served over HTTPS has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setNotes(["The entry is selected; copy it with the keyboard."]);
    }
  };
  const save = async (): Promise<void> => {
    const { text: scenario, files, leftOut } = await writeTest(id, text);
    downloadScenario(scenario, name);
    setNotes([
      "Downloaded. Check it with tickscope run.",
      ...(files.length > 0 ? [`It needs ${files.join(", ")} beside it.`] : []),
      ...leftOut.map((wanted) => `Left out, as this run does not meet it: ${wanted}`),
    ]);
  };
  return (
    <>
      <code ref={code} className="expect-entry">
        {text}
      </code>
      <div className="expect-actions">
        <div aria-live="polite">
          {[...new Set(notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        <button type="button" className="button" onClick={() => save().catch((error) => setNotes([explain(error)]))}>
          Download the scenario with it
        </button>
        <button type="button" className="button primary" data-autofocus onClick={copy}>
          Copy
        </button>
      </div>
    </>
  );
}
