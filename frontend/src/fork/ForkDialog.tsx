import "./fork.css";
import { type FormEvent, useCallback, useState } from "react";
import { type Changeable, getChangeable, startFork } from "../api/forks";
import { explain } from "../api/http";
import { compareWith } from "../compare/actions";
import { perViewer } from "../core/perViewer";
import { clamp } from "../core/range";
import { Signal } from "../core/signal";
import { Dialog } from "../ui/Dialog";
import { useSignal, useViewer } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { Choice, Notice } from "../ui/parts";
import { useAttempt } from "../ui/useAttempt";
import { hasSettled, usePolled } from "../ui/usePolled";
import { changesIn, type Draft, EMPTY_DRAFT, withEntry } from "./draft";
import { InputsEditor, LevelEditor, SettingsEditor } from "./editors";

const PAGES = ["Tuning", "Link", "Inputs", "Level"] as const;
type Page = (typeof PAGES)[number];

/** It outlasts the dialog, so that the next try starts from the last. */
const draftOf = perViewer(() => new Signal(EMPTY_DRAFT));

interface Props {
  firstTick: number;
  onClose(): void;
}

export default function ForkDialog(props: Props) {
  const { simulated } = useViewer().session.get();
  return (
    <Dialog title="Fork" width={simulated ? 720 : 480} onClose={props.onClose}>
      {simulated ? (
        <ForkForm {...props} />
      ) : (
        <Notice title="This session cannot be forked">
          Tickscope did not simulate it, so it has no scenario to run on from. Record the game again with your change,
          and compare the two sessions.
        </Notice>
      )}
    </Dialog>
  );
}

function ForkForm({ firstTick, onClose }: Props) {
  const viewer = useViewer();
  const { id } = viewer.session.get();
  const { from, to } = viewer.bounds;
  const draft = useSignal(draftOf(viewer));
  const [typedTick, setTypedTick] = useState(String(firstTick));
  const [page, setPage] = useState<Page>("Tuning");
  const tick = clamp(Math.floor(Number(typedTick)) || 0, from, to);
  const load = useCallback((signal: AbortSignal) => getChangeable(id, tick, signal), [id, tick]);
  const { value: changeable, error: refusal } = usePolled(load, hasSettled);
  const { busy, error, attempt } = useAttempt();
  const [tried, setTried] = useState<Draft>();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTried(draft);
    attempt(async () => {
      const fork = await startFork(id, tick, changesIn(draft));
      onClose();
      if (viewer.tick < tick) viewer.playback.seek(tick);
      compareWith(viewer, fork.id);
    });
  };
  const edit = (next: Draft): void => draftOf(viewer).set(next);
  return (
    <form
      className="fork-form"
      onSubmit={submit}
      onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) =>
        key === "Enter" && (ctrlKey || metaKey) && currentTarget.requestSubmit()
      }
    >
      <div className="fork-line-up">
        <label htmlFor="fork-tick">From tick</label>
        <input
          id="fork-tick"
          data-autofocus
          type="number"
          required
          min={from}
          max={to}
          value={typedTick}
          onChange={({ target }) => setTypedTick(target.value)}
        />
        <span className="grow muted">of {to}. All before it stays as it was.</span>
        <Choice<Page> label="What to change" options={PAGES} value={page} onChange={setPage}>
          {(name) => name}
        </Choice>
      </div>
      <div className="fork-page">
        {changeable ? (
          <Editor key={page} page={page} changeable={changeable} tick={tick} draft={draft} onEdit={edit} />
        ) : (
          refusal === undefined && <Notice title="Loading the scenario…" />
        )}
      </div>
      <Problem>{refusal !== undefined && explain(refusal)}</Problem>
      {tried === draft ? <Problem>{error}</Problem> : error && <p className="muted">Before your last edit: {error}</p>}
      <div className="fork-line-up">
        <Pending draft={draft} onEdit={edit} />
        {busy && <progress aria-label="Starting the fork" />}
        <button type="submit" className="button primary" title="Ctrl+Enter" disabled={busy || !changeable}>
          Fork and compare
        </button>
      </div>
    </form>
  );
}

export interface EditorProps {
  changeable: Changeable;
  tick: number;
  draft: Draft;
  onEdit(draft: Draft): void;
}

function Editor({ page, ...props }: EditorProps & { page: Page }) {
  if (page === "Inputs") return <InputsEditor {...props} />;
  if (page === "Level") return <LevelEditor {...props} />;
  return <SettingsEditor isLink={page === "Link"} {...props} />;
}

/** Every change of every page, each a button that takes it back. */
function Pending({ draft, onEdit }: Pick<EditorProps, "draft" | "onEdit">) {
  const entries = [
    ...Object.entries(draft.set).map(([key, text]) => ({ part: "set", key, words: `${key} = ${text}` }) as const),
    ...Object.keys(draft.inputs).map((key) => ({ part: "inputs", key, words: `${key}'s inputs` }) as const),
    ...Object.entries(draft.parts).map(([key, { name }]) => ({ part: "parts", key, words: name }) as const),
    ...Object.keys(draft.removed).map((key) => ({ part: "removed", key, words: `without ${key}` }) as const),
  ];
  return (
    <fieldset className="fork-pending" aria-label="Changes">
      {entries.length === 0 && <span className="muted">No changes yet: the fork would equal this session.</span>}
      {entries.map(({ part, key, words }) => (
        <button
          key={`${part}/${key}`}
          type="button"
          className="tag clip"
          aria-label={`Take back ${words}`}
          onClick={() => onEdit({ ...draft, [part]: withEntry<unknown>(draft[part], key, undefined) })}
        >
          {words} ✕
        </button>
      ))}
    </fieldset>
  );
}
