import type { AnyRecord } from "../records/types";
import { request } from "./http";
import type { components } from "./schema";

export type Explanation = components["schemas"]["Explanation"];
export type RecordReference = components["schemas"]["RecordReference"];

/** Of a correction event or a corrected move. Its ticks and the answer's are as the page shows them. */
export async function getExplanation(
  session: string,
  { peer, id, tick, entity }: Pick<AnyRecord, "peer" | "id" | "tick" | "entity">,
  signal: AbortSignal,
): Promise<Explanation> {
  const query = new URLSearchParams({ peer, tick: String(tick), aligned: "true" });
  if (id !== undefined) query.set("record", String(id));
  else if (entity !== undefined) query.set("entity", entity);
  return (await request(`/sessions/${encodeURIComponent(session)}/explanation?${query}`, { signal })).json();
}
