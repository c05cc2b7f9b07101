import { request } from "./http";
import type { components } from "./schema";
import { type Session, sessionRoute } from "./sessions";

type Schemas = components["schemas"];
export type Changeable = Schemas["Changeable"];
export type ChangeableSetting = Schemas["ChangeableSetting"];
export type LevelPart = Schemas["LevelPart"];
export type Fork = Schemas["ForkChanges"];
export type Changes = Pick<Fork, "set" | "inputs" | "level">;

export async function getChangeable(session: string, tick: number, signal: AbortSignal): Promise<Changeable> {
  return (await request(`${sessionRoute(session)}/ticks/${tick}/changeable`, { signal })).json();
}

/** Answers once the fork has begun to run. */
export async function startFork(session: string, tick: number, changes: Changes): Promise<Session> {
  const body = JSON.stringify({ tick, ...changes });
  return (await request(`${sessionRoute(session)}/forks`, { method: "POST", body })).json();
}
