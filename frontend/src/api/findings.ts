import { request } from "./http";
import type { components } from "./schema";
import { sessionRoute } from "./sessions";

export type Finding = components["schemas"]["Finding"];
export type KnownField = components["schemas"]["KnownField"];
export type Match = components["schemas"]["Match"];
export type MatchPage = components["schemas"]["MatchPage"];

/** The most that the service keeps of one kind. */
export const MAX_OF_A_KIND = 500;

export async function listFindings(session: string, signal: AbortSignal): Promise<Finding[]> {
  return (await (await request(`${sessionRoute(session)}/findings?limit=${MAX_OF_A_KIND}`, { signal })).json()).items;
}

export async function listFields(session: string, signal: AbortSignal): Promise<KnownField[]> {
  return (await (await request(`${sessionRoute(session)}/fields`, { signal })).json()).items;
}

export async function listMatches(session: string, query: URLSearchParams, signal: AbortSignal): Promise<MatchPage> {
  return (await request(`${sessionRoute(session)}/matches?${query}`, { signal })).json();
}
