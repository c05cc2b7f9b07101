import type { TickRange } from "../core/range";
import { request } from "./http";
import type { components } from "./schema";

export type Session = components["schemas"]["Session"];
export type SessionPage = components["schemas"]["SessionPage"];
export type PeerList = components["schemas"]["PeerList"];
export type Labels = Pick<Session, "name" | "description" | "tags">;

export function sessionRoute(id: string): string {
  return `/sessions/${encodeURIComponent(id)}`;
}

/** `query` holds the parameters of `GET /sessions`. */
export async function listSessions(query: string, signal: AbortSignal): Promise<SessionPage> {
  return (await request(`/sessions?${query}`, { signal })).json();
}

export async function relabelSession(id: string, labels: Labels): Promise<Session> {
  return (await request(sessionRoute(id), { method: "PATCH", body: JSON.stringify(labels) })).json();
}

export async function pinSession(id: string, pinned: boolean): Promise<void> {
  await request(sessionRoute(id), { method: "PATCH", body: JSON.stringify({ pinned }) });
}

export async function deleteSession(id: string): Promise<void> {
  await request(sessionRoute(id), { method: "DELETE" });
}

export async function getSession(id: string, signal: AbortSignal): Promise<Session> {
  return (await request(sessionRoute(id), { signal })).json();
}

export async function setPeerOffsets(id: string, peerOffsets: Session["peerOffsets"]): Promise<void> {
  await request(sessionRoute(id), { method: "PATCH", body: JSON.stringify({ peerOffsets }) });
}

export async function listPeers(id: string, signal: AbortSignal): Promise<PeerList> {
  return (await request(`${sessionRoute(id)}/peers`, { signal })).json();
}

/** The name of the attached level's mesh, if there is one. */
export async function getLevel(id: string, signal: AbortSignal): Promise<string | null> {
  return (await (await request(`${sessionRoute(id)}/level`, { signal })).json()).asset;
}

export async function detachLevel(id: string): Promise<void> {
  await request(`${sessionRoute(id)}/level`, { method: "DELETE" });
}

/** `assets` gives a file as it is, and `meshes` gives its triangles as PLY. */
export type AssetForm = "assets" | "meshes";

export async function getSessionAsset(id: string, name: string, form: AssetForm = "assets"): Promise<ArrayBuffer> {
  const path = name.split("/").map(encodeURIComponent).join("/");
  return (await request(`${sessionRoute(id)}/${form}/${path}`)).arrayBuffer();
}

/** A session with no records yet counts as one empty tick. */
export function boundsOf(session: Session): TickRange {
  return { from: session.firstTick ?? 0, to: session.lastTick ?? 0 };
}
