import "./notes.css";
import { useEffect } from "react";
import type { Note } from "../api/notes";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Count, Problem, When } from "../ui/listing";
import { Notice, Paged } from "../ui/parts";
import { useAttempt } from "../ui/useAttempt";
import { NoteEditor } from "./NoteEditor";
import { notesOf } from "./notes";

export function NoteCount() {
  const count = useSignal(notesOf(useViewer()).fetched.answer).value?.length;
  return count ? <Count>{count}</Count> : null;
}

export function NotesTab() {
  const notes = notesOf(useViewer());
  const { value: all, error: loadError } = useSignal(notes.fetched.answer);
  const draft = useSignal(notes.draft);
  const deleted = useSignal(notes.deleted);
  const { error, attempt } = useAttempt();
  // Others may have written some since.
  useEffect(() => void notes.fetched.refresh(), [notes]);
  return (
    <>
      {draft ? (
        <NoteEditor key={draft.id} draft={draft} />
      ) : (
        <div className="listing-bar">
          <button type="button" className="button" title="Add a note (N)" onClick={() => notes.begin()}>
            Add a note
          </button>
          <span className="grow" />
          {deleted && (
            <button type="button" className="link" onClick={() => attempt(() => notes.restore(deleted))}>
              Undo the deletion
            </button>
          )}
        </div>
      )}
      <Problem>{error ?? loadError}</Problem>
      {all?.length === 0 && !draft && (
        <Notice title="No notes yet">
          Press <kbd>N</kbd> to pin one to the playhead, or to the range that is selected in the timeline.
        </Notice>
      )}
      <ul className="scroll notes" aria-label="Notes" hidden={!all?.length}>
        <Paged items={all ?? []}>
          {(note) => <NoteRow key={note.id} note={note} onDelete={() => attempt(() => notes.delete(note))} />}
        </Paged>
      </ul>
    </>
  );
}

function NoteRow({ note, onDelete }: { note: Note; onDelete(): void }) {
  const viewer = useViewer();
  const notes = notesOf(viewer);
  const tick = useSignal(viewer.panelTick);
  const isHere = tick >= note.tick && tick <= (note.endTick ?? note.tick);
  return (
    <li>
      <button type="button" className="entry" aria-pressed={isHere} onClick={() => notes.open(note)}>
        <span className="line">
          <When tick={note.tick} endTick={note.endTick} />
          <span className="grow muted">{note.entity}</span>
        </span>
        <span className="text">{note.text}</span>
      </button>
      <span className="actions">
        <IconButton icon="edit" label="Edit the note" onClick={() => notes.draft.set(note)} />
        <IconButton icon="trash" label="Delete the note" onClick={onDelete} />
      </span>
    </li>
  );
}
