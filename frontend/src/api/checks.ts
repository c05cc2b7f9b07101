import type { TickRange } from "../core/range";
import type { CheckRecord } from "../records/types";
import { request } from "./http";

export interface CheckQuery extends TickRange {
  peer: string;
  entity?: string;
  where: readonly string[];
}

export interface CheckPage {
  items: CheckRecord[];
  next: string | null;
}

/** The most that the service gives at once. */
export const CHECK_PAGE = 10_000;

export async function listChecks(session: string, query: CheckQuery, signal?: AbortSignal): Promise<CheckPage> {
  const { peer, entity, from, to, where } = query;
  const parameters = new URLSearchParams({ type: "check", peer, from: `${from}`, to: `${to}`, limit: `${CHECK_PAGE}` });
  if (entity !== undefined) parameters.set("entity", entity);
  for (const condition of where) parameters.append("where", condition);
  const page: CheckPage = await (
    await request(`/sessions/${encodeURIComponent(session)}/records?${parameters}`, { signal })
  ).json();
  // A record that names no peer is the default one's.
  return { ...page, items: page.items.map((check) => ({ ...check, peer })) };
}

/** Asks one new check of the world as it was at the tick. */
export async function askCheck(session: string, tick: number, check: object): Promise<CheckRecord> {
  const route = `/sessions/${encodeURIComponent(session)}/ticks/${tick}/checks`;
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify([check]) };
  return (await (await request(route, init)).json()).items[0];
}
