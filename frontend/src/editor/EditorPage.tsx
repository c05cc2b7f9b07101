import { downloadScenario } from "../ui/download";
import { PagePalette } from "../workspace/PagePalette";
import { usePageAction } from "../workspace/pageActions";
import "./editor.css";
import { useCallback, useEffect, useState } from "react";
import { ReadOnlyMark } from "../access/Account";
import { getScenarioSchema, listAssets } from "../api/scenarios";
import { PlayButton } from "../play/PlayDialog";
import { formatSeconds, plural } from "../records/format";
import { useSignal } from "../ui/hooks";
import { Pane } from "../ui/Pane";
import { Brand, Section } from "../ui/parts";
import { hasSettled, usePolled } from "../ui/usePolled";
import { Assets } from "./Assets";
import { CodeView } from "./codeView";
import { loadDraft, saveDraft } from "./draft";
import { FileButton } from "./FileButton";
import { SessionOptions } from "./SessionOptions";
import { Uploads } from "./uploads";
import { useFileDrop } from "./useFileDrop";
import { useOpening } from "./useOpening";
import { useRun } from "./useRun";
import { type Checked, useValidation } from "./useValidation";

const KEYS = {
  "Ctrl+Space": "List what may be typed here",
  "Ctrl+Enter": "Run",
  "Ctrl+F": "Find and replace",
  "Ctrl+/": "Comment lines out or in",
  "Esc, Tab": "Leave the text",
};

export default function EditorPage() {
  const [code] = useState(() => new CodeView(loadDraft()));
  const [uploads] = useState(() => new Uploads());
  const [news, setNews] = useState("");
  const text = useSignal(code.text);
  const { assets, reload } = useKnowledge(code, uploads);
  const checked = useValidation(text, assets?.map(({ name, sha256 }) => name + sha256).join());
  const { openSession, openFile, takeFiles } = useOpening(code, uploads, setNews);
  const run = useRun(code, checked, setNews);
  const download = (): void => downloadScenario(text, checked.scenario?.name);
  usePageAction("Run the scenario", run, "Mod+Enter");
  usePageAction("Download the scenario", download);
  const isDropping = useFileDrop(takeFiles);
  useEffect(() => code.mark(checked.error ?? undefined), [code, checked]);
  useEffect(() => {
    if (!saveDraft(text)) setNews("The browser has no room to keep this draft. Download it before you leave.");
  }, [text]);
  return (
    <div className={isDropping ? "page dropping" : "page"}>
      <title>Scenario editor · Tickscope</title>
      <header className="top-bar">
        <Brand />
        <span className="muted">/</span>
        <h1 className="grow">Scenario editor</h1>
        <ReadOnlyMark />
        <select
          aria-label="Start from"
          className="start-from"
          value=""
          onChange={({ target }) => openSession(target.value)}
        >
          <option value="">Start from…</option>
          <SessionOptions />
        </select>
        <FileButton label="Open…" action="Open a scenario file…" onFiles={([file]) => file && openFile(file)} />
        <button type="button" className="button" onClick={download}>
          Download
        </button>
        <PlayButton text={text} />
        <button type="button" className="button primary" title="Ctrl+Enter" disabled={!run} onClick={run}>
          Run
        </button>
        <PagePalette />
      </header>
      <div className="editor">
        <main>
          <Code code={code} />
          <footer>
            <Verdict checked={checked} isCurrent={checked.text === text} code={code} />
            <span className="muted" role="status">
              {news}
            </span>
          </footer>
        </main>
        <Pane name="Assets" side="right" size={340}>
          <div className="editor-side">
            <Assets assets={assets} uploads={uploads} onPick={(name) => code.insert(name)} onDeleted={reload} />
            <Keys />
          </div>
        </Pane>
      </div>
    </div>
  );
}

function Code({ code }: { code: CodeView }) {
  const mount = useCallback(
    (parent: HTMLDivElement) => {
      parent.append(code.element);
      code.focus();
      return () => code.destroy();
    },
    [code],
  );
  return <div className="code" ref={mount} />;
}

function Keys() {
  return (
    <Section title="Keys">
      {Object.entries(KEYS).map(([key, does]) => (
        <p key={key} className="editor-key">
          <span className="muted grow">{does}</span> <kbd>{key}</kbd>
        </p>
      ))}
    </Section>
  );
}

function Verdict({ checked, isCurrent, code }: { checked: Checked; isCurrent: boolean; code: CodeView }) {
  const { scenario, error, trouble } = checked;
  return (
    <output className="verdict" aria-label="Verdict" aria-busy={!isCurrent}>
      {error && (
        <button type="button" className="wrong clip" title="Go there" onClick={() => code.goTo(error)}>
          ✗ {error.line !== null && `Line ${error.line}: `}
          {error.message}
        </button>
      )}
      {trouble && <span className="wrong">Not checked. {trouble}</span>}
      {scenario && (
        <span className="right">
          ✓ Ready to run: {plural(scenario.pawns.length, "pawn")},{" "}
          {formatSeconds(scenario.ticks / scenario.tickRate, 1)}
        </span>
      )}
      {checked.text === undefined && "Checking…"}
    </output>
  );
}

/** Keeps the editor's completions up to date with the service. */
function useKnowledge(code: CodeView, uploads: Uploads) {
  const [deletions, setDeletions] = useState(0);
  const latest = useSignal(uploads.latest);
  const schema = usePolled(getScenarioSchema, hasSettled).value;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new function makes the list load at once after a change.
  const assets = usePolled(useCallback((signal) => listAssets(signal), [latest, deletions])).value;
  useEffect(() => {
    code.known = { schema: schema ?? {}, assets: assets?.map(({ name }) => name) ?? [] };
  }, [code, schema, assets]);
  return { assets, reload: () => setDeletions((count) => count + 1) };
}
