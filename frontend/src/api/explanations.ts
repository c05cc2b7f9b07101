import type { AnyRecord } from "../records/types";
import { request } from "./http";
import type { components } from "./schema";

export type Explanation = components["schemas"]["Explanation"];
export type RecordReference = components["schemas"]["RecordReference"];

/** Of a correction event or a corrected move. */
export async function getExplanation(
  session: string,
  { peer, id, tick }: Pick<AnyRecord, "peer" | "id" | "tick">,
  signal: AbortSignal,
): Promise<Explanation> {
  const query = new URLSearchParams({ peer, record: String(id), tick: String(tick) });
  return (await request(`/sessions/${encodeURIComponent(session)}/explanation?${query}`, { signal })).json();
}
