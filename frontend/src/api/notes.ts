import { request } from "./http";
import type { components } from "./schema";
import { sessionRoute } from "./sessions";

export type Note = components["schemas"]["Note"];
export type NoteContent = components["schemas"]["NoteContent"];

export async function listNotes(session: string, signal: AbortSignal): Promise<Note[]> {
  return (await (await request(`${sessionRoute(session)}/notes`, { signal })).json()).items;
}

/** Adds a note, or with an id changes that one. */
export async function saveNote(session: string, content: NoteContent, id?: number): Promise<void> {
  const { tick, endTick, entity, text } = content;
  const body = JSON.stringify({ tick, endTick, entity, text });
  const notes = `${sessionRoute(session)}/notes`;
  await (id === undefined
    ? request(notes, { method: "POST", body })
    : request(`${notes}/${id}`, { method: "PATCH", body }));
}

export async function deleteNote(session: string, id: number): Promise<void> {
  await request(`${sessionRoute(session)}/notes/${id}`, { method: "DELETE" });
}
