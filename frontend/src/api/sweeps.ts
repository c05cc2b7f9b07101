import { request } from "./http";
import type { components } from "./schema";
import type { Session } from "./sessions";

export type Sweep = components["schemas"]["Sweep"];
export type SweepList = components["schemas"]["SweepList"];
export type Grid = Sweep["grid"];
export type Cell = Sweep["cells"][number];
export type Sample = Cell["runs"][number];

/** Each axis is `KEY=VALUES`. */
export async function startSweep(session: string, grid: Record<"x" | "y" | "seeds", string>): Promise<Sweep> {
  const route = `/sessions/${encodeURIComponent(session)}/sweeps?${new URLSearchParams(grid)}`;
  return (await request(route, { method: "POST" })).json();
}

export async function listSweeps(session: string, signal: AbortSignal): Promise<SweepList> {
  return (await request(`/sessions/${encodeURIComponent(session)}/sweeps`, { signal })).json();
}

export async function getSweep(id: string, signal: AbortSignal): Promise<Sweep> {
  return (await request(`/sweeps/${encodeURIComponent(id)}`, { signal })).json();
}

export async function deleteSweep(id: string): Promise<void> {
  await request(`/sweeps/${encodeURIComponent(id)}`, { method: "DELETE" });
}

export async function openRun(id: string, { column, row }: Cell, seed: number, wait: boolean): Promise<Session> {
  const route = `/sweeps/${encodeURIComponent(id)}/runs?column=${column}&row=${row}&seed=${seed}&wait=${wait}`;
  return (await request(route, { method: "POST" })).json();
}
