import { deleteNote, listNotes, type Note, type NoteContent, saveNote } from "../api/notes";
import { Fetched } from "../core/fetched";
import { showMarks } from "../core/markSets";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import type { Command } from "../workspace/command";
import { openTab } from "../workspace/openTab";

/** A note that is being written or, with an id, changed. */
export type Draft = NoteContent & { id?: number };

/** The selected range, or else the playhead. */
export function pinOf({ range, tick }: Viewer): Pick<NoteContent, "tick" | "endTick"> {
  const { from, to } = range.get() ?? { from: tick, to: tick };
  return { tick: from, endTick: to > from ? to : null };
}

class Notes {
  readonly fetched: Fetched<Note[]>;
  /** Kept here, so that looking at another tab loses no words. */
  readonly draft = new Signal<Draft | undefined>(undefined);
  /** The last one that was deleted, while that can be undone. */
  readonly deleted = new Signal<Note | undefined>(undefined);

  constructor(private readonly viewer: Viewer) {
    this.fetched = new Fetched(viewer, listNotes);
    this.fetched.answer.subscribe(() => this.mark());
    void this.fetched.refresh();
  }

  /** Starts a note on this moment, unless one is half written. */
  begin(): void {
    const { viewer } = this;
    openTab(viewer, "notes");
    if (this.draft.get()?.text) return;
    this.draft.set({ ...pinOf(viewer), entity: viewer.entity.get() || null, text: "" });
  }

  open({ tick, endTick, entity }: Note): void {
    const { viewer } = this;
    viewer.playback.seek(tick);
    viewer.range.set(endTick === null ? undefined : { from: tick, to: endTick });
    if (entity !== null) viewer.entity.set(entity);
  }

  async save(draft: Draft): Promise<void> {
    await saveNote(this.viewer.session.get().id, draft, draft.id);
    await this.fetched.refresh();
    this.draft.set(undefined);
  }

  async delete(note: Note): Promise<void> {
    await deleteNote(this.viewer.session.get().id, note.id);
    await this.fetched.refresh();
    this.deleted.set(note);
  }

  async restore(note: Note): Promise<void> {
    await saveNote(this.viewer.session.get().id, note);
    this.deleted.set(undefined);
    await this.fetched.refresh();
  }

  private mark(): void {
    const marks = (this.fetched.answer.get().value ?? []).map((note) => {
      return { tick: note.tick, endTick: note.endTick ?? undefined, label: note.text, note };
    });
    const open = ({ note }: { note: Note }): void => {
      openTab(this.viewer, "notes");
      this.open(note);
    };
    showMarks<(typeof marks)[number]>(this.viewer.markSets, "notes", { kind: "note", marks, open });
  }
}

export const notesOf = perViewer((viewer) => new Notes(viewer));

export const NOTE_COMMANDS: readonly Command[] = [
  { title: "Add a note", key: "n", run: (viewer) => notesOf(viewer).begin() },
];
