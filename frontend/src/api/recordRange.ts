import type { TickRange } from "../core/range";
import { type AnyRecord, DEFAULT_PEER, type RecordOf, type RecordType } from "../records/types";
import { request } from "./http";

const PAGE = 10_000;
const MAX_PAGES = 20;

export interface RecordFilter {
  type?: RecordType;
  peer?: string;
  entity?: string;
  where?: string;
}

/** The records that hold on any tick of the range, in tick order, straight from the service. */
export async function fetchRecords(session: string, filter: TickRange & RecordFilter): Promise<AnyRecord[]> {
  const query = queryOf({ ...filter, limit: PAGE });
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

/** A peer's first records of a type, on its own clock. */
export async function firstRecords<T extends RecordType>(
  session: string,
  filter: { type: T; peer: string; entity?: string; where?: string },
  limit: number,
  signal: AbortSignal,
): Promise<RecordOf<T>[]> {
  const route = `/sessions/${encodeURIComponent(session)}/records?${queryOf({ ...filter, limit })}`;
  return (await (await request(route, { signal })).json()).items;
}

function queryOf(parameters: object): URLSearchParams {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
}
