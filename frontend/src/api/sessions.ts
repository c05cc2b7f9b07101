import type { TickRange } from "../core/range";
import { request } from "./http";
import type { components } from "./schema";

export type Session = components["schemas"]["Session"];
export type SessionPage = components["schemas"]["SessionPage"];

export async function listSessions(words: string, limit: number, signal: AbortSignal): Promise<SessionPage> {
  const query = new URLSearchParams({ q: words, limit: String(limit) });
  return (await request(`/sessions?${query}`, { signal })).json();
}

export async function getSession(id: string, signal: AbortSignal): Promise<Session> {
  return (await request(`/sessions/${encodeURIComponent(id)}`, { signal })).json();
}

export async function getSessionAsset(id: string, name: string): Promise<ArrayBuffer> {
  const path = name.split("/").map(encodeURIComponent).join("/");
  return (await request(`/sessions/${encodeURIComponent(id)}/assets/${path}`)).arrayBuffer();
}

/** A session with no records yet counts as one empty tick. */
export function boundsOf(session: Session): TickRange {
  return { from: session.firstTick ?? 0, to: session.lastTick ?? 0 };
}
