import { request } from "./http";
import type { components } from "./schema";
import { sessionRoute } from "./sessions";

type Schemas = components["schemas"];
export type Diff = Schemas["Diff"];
export type Difference = Schemas["Difference"];
export type DiffSummary = Schemas["DiffSummary"];
export type PairedCount = Schemas["PairedCount"];

/** `query` holds the route's parameters. */
export async function getDiff(left: string, right: string, query: string, signal: AbortSignal): Promise<Diff> {
  return (await request(`${sessionRoute(left)}/diff/${encodeURIComponent(right)}?${query}`, { signal })).json();
}
