import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { useSignal, useViewer } from "../ui/hooks";
import { Problem, When } from "../ui/listing";
import { useAttempt } from "../ui/useAttempt";
import { type Draft, notesOf, pinOf } from "./notes";

/** It sits in the list and not in a dialog, so that one can scrub while writing. */
export function NoteEditor({ draft }: { draft: Draft }) {
  const viewer = useViewer();
  const notes = notesOf(viewer);
  const { busy, error, attempt } = useAttempt();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);

  const change = (keys: Partial<Draft>): void => notes.draft.set({ ...draft, ...keys });
  const cancel = (): void => notes.draft.set(undefined);
  const isBlank = draft.text.trim() === "";
  const save = (): void => attempt(() => notes.save({ ...draft, text: draft.text.trim() }));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") cancel();
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!isBlank) save();
  };
  return (
    <div className="note-editor">
      <Pin draft={draft} onChange={change} />
      <textarea
        ref={field}
        rows={3}
        aria-label="Note"
        placeholder="What happens here? Enter saves."
        value={draft.text}
        onChange={(event) => change({ text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      <Problem>{error}</Problem>
      <div className="line">
        <About entity={draft.entity} onChange={(entity) => change({ entity })} />
        <button type="button" className="button" onClick={cancel}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={busy || isBlank} onClick={save}>
          Save
        </button>
      </div>
    </div>
  );
}

function Pin({ draft, onChange }: { draft: Draft; onChange(pin: Partial<Draft>): void }) {
  const viewer = useViewer();
  const range = useSignal(viewer.range);
  useSignal(viewer.panelTick);
  const pin = pinOf(viewer);
  return (
    <div className="line">
      <span className="grow">
        <When tick={draft.tick} endTick={draft.endTick} />
      </span>
      {(pin.tick !== draft.tick || pin.endTick !== draft.endTick) && (
        <button type="button" className="link" onClick={() => onChange(pin)}>
          Move to the {range ? "selected range" : "playhead"}
        </button>
      )}
    </div>
  );
}

function About({ entity, onChange }: { entity: string | null; onChange(entity: string | null): void }) {
  const chosen = useSignal(useViewer().entity);
  const [first] = useState(entity);
  const offered = entity ?? (chosen || first);
  return (
    <span className="grow">
      {offered && (
        <label>
          <input
            type="checkbox"
            checked={entity !== null}
            onChange={() => onChange(entity === null ? offered : null)}
          />
          About {offered}
        </label>
      )}
    </span>
  );
}
