import { useCallback, useState } from "react";
import { listSessions } from "../api/sessions";
import { usePolled } from "../ui/usePolled";

const PAGE = 50;

/**
 * One page of the sessions that a filter keeps, and the ways to the pages beside it.
 *
 * @param revision a new value asks again at once
 */
export function useShelf(filter: string[][], revision: number) {
  const key = String(new URLSearchParams(filter));
  const [trail, setTrail] = useState({ key, cursors: [] as string[] });
  const cursors = trail.key === key ? trail.cursors : [];
  const query = `${key}&${new URLSearchParams([["limit", `${PAGE}`], ...cursors.slice(-1).map((it) => ["cursor", it])])}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new function is what makes the poll start again.
  const load = useCallback((signal: AbortSignal) => listSessions(query, signal), [query, revision]);
  const { value: page, error } = usePolled(load);
  const next = page?.next;
  return {
    items: page?.items,
    error,
    first: cursors.length * PAGE + 1,
    newer: cursors.length > 0 ? () => setTrail({ key, cursors: cursors.slice(0, -1) }) : undefined,
    older: next && !cursors.includes(next) ? () => setTrail({ key, cursors: [...cursors, next] }) : undefined,
  };
}

export type Shelf = ReturnType<typeof useShelf>;
