import { useCallback } from "react";
import { ApiError } from "../api/http";
import { getSession, listSessions, type Session } from "../api/sessions";
import { hasSettled, usePolled } from "../ui/usePolled";

const PAGE = 100;

/** Nothing while it loads or if there is none, and null if it has been deleted. */
export function useParent({ parent }: Session): Session | null | undefined {
  const load = useCallback(async (signal: AbortSignal) => (parent ? getSession(parent, signal) : false), [parent]);
  const { value, error } = usePolled(load, hasSettled);
  return error instanceof ApiError && error.status === 404 ? null : value || undefined;
}

/** The newest first. */
export function useForks({ id, simulated }: Session): Session[] {
  const load = useCallback(async (signal: AbortSignal) => (simulated ? forksOf(id, signal) : []), [id, simulated]);
  return usePolled(load, hasSettled).value ?? [];
}

/** The service tags each fork, and does not list sessions by parent. */
async function forksOf(id: string, signal: AbortSignal): Promise<Session[]> {
  const forks: Session[] = [];
  const query = new URLSearchParams({ tag: "fork", limit: String(PAGE) });
  for (;;) {
    const { items, next } = await listSessions(String(query), signal);
    forks.push(...items.filter(({ parent }) => parent === id));
    if (!next) return forks;
    query.set("cursor", next);
  }
}
