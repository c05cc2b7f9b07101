import { request } from "./http";
import type { components } from "./schema";

export type HeatPage = components["schemas"]["HeatPage"];
export type HeatCell = components["schemas"]["HeatCell"];

export async function getHeat(session: string, query: URLSearchParams, signal: AbortSignal): Promise<HeatPage> {
  return (await request(`/sessions/${encodeURIComponent(session)}/heat?${query}`, { signal })).json();
}
