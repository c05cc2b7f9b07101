import type { TickRange } from "../core/range";
import type { RecordType } from "../records/types";
import { request } from "./http";
import type { components } from "./schema";

export type PeerSeries = components["schemas"]["PeerSeries"];
export type Bucket = components["schemas"]["Bucket"];

/** The series route's parameters; see docs/timeline.md. */
export interface SeriesQuery {
  type: RecordType;
  path: string;
  entity?: string;
  /** Without any, every peer. */
  peers?: readonly string[];
  where?: readonly string[];
  measure?: "value" | "change";
  sumOver?: number;
}

export async function getSeries(
  session: string,
  { peers = [], where = [], ...plain }: SeriesQuery,
  buckets: TickRange & { step: number },
): Promise<PeerSeries[]> {
  const query = new URLSearchParams([
    ...Object.entries({ ...plain, ...buckets }).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, String(value)]],
    ),
    ...peers.map((peer) => ["peer", peer]),
    ...where.map((condition) => ["where", condition]),
  ]);
  const response = await request(`/sessions/${encodeURIComponent(session)}/series?${query}`);
  const { items }: components["schemas"]["SeriesList"] = await response.json();
  return items;
}

/** Text as a condition's value, or as one key of a path. */
export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
