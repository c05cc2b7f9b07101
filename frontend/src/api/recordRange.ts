import type { TickRange } from "../core/range";
import { type AnyRecord, DEFAULT_PEER, type RecordType } from "../records/types";
import { request } from "./http";

const PAGE = 10_000;
const MAX_PAGES = 20;

/** The records that hold on any tick of the range, in tick order, straight from the service. */
export async function fetchRecords(
  session: string,
  filter: TickRange & { type: RecordType; peer?: string; entity?: string },
): Promise<AnyRecord[]> {
  const given = Object.entries({ ...filter, limit: PAGE }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  const pages: AnyRecord[][] = [];
  while (pages.length < MAX_PAGES) {
    const response = await request(`/sessions/${encodeURIComponent(session)}/records?${query}`);
    const { items, next }: { items: AnyRecord[]; next: string | null } = await response.json();
    pages.push(items.map((record) => ({ ...record, peer: record.peer ?? DEFAULT_PEER })));
    if (next === null) return pages.flat();
    query.set("cursor", next);
  }
  throw new Error(`Ticks ${filter.from} to ${filter.to} have too many records to look through.`);
}
