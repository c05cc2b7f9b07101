import { useEffect, useMemo, useState } from "react";
import { type CheckPage, type CheckQuery, listChecks } from "../api/checks";
import { explain } from "../api/http";
import { atTick, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import { isStandIn, type StandIn } from "../data/standIn";
import { type CheckRecord, NO_ENTITY } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import { type Filter, serviceFilter } from "./table";

/** A range that is being dragged is not fetched at each of its sizes. */
const SETTLE_MS = 200;

export interface Checks {
  ticks: TickRange;
  /** In tick order. Those of the service may be filtered already. */
  checks: readonly CheckRecord[];
  status: "loading" | "whole" | "partial" | "failed";
  failure?: string;
}

/** The peer's checks in the selected range, which the service gives, or else at the playhead, which the cache has. */
export function useChecks(filter: Filter): Checks {
  const viewer = useViewer();
  const revision = useSignal(viewer.panelRevision);
  const peer = useSignal(viewer.peer);
  const tick = useSignal(viewer.panelTick);
  const range = useSignal(viewer.range);
  const { from, to } = range ?? atTick(tick);
  const query = JSON.stringify({ peer, from, to, ...serviceFilter(filter) });
  const fetched = useFetched(range ? query : undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the revision stands for the cache's content.
  const held = useMemo(
    () =>
      !range && viewer.loader.has("check", { from, to })
        ? viewer.cache.range("check", { from, to }, { peer })
        : undefined,
    [viewer, range, from, to, peer, range ? 0 : revision],
  );
  const ticks = { from, to };
  if (held) return { ticks, checks: held, status: "whole" };
  if (fetched?.page) return { ticks, checks: fetched.page.items, status: fetched.page.next ? "partial" : "whole" };
  return { ticks, checks: NONE, status: fetched ? "failed" : "loading", failure: fetched?.failure };
}

const NONE: readonly CheckRecord[] = [];

/** A failed request is made again once the service is back. */
function useFetched(query: string | undefined): { page?: CheckPage; failure?: string } | undefined {
  const viewer = useViewer();
  const isConnected = useSignal(viewer.connection.state) === "open";
  const clocks = useSignal(viewer.alignment.clocks);
  const [answer, setAnswer] = useState<{ query: string; page?: CheckPage; failure?: string }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: with other clocks, the same query means other checks.
  useEffect(() => {
    if (query === undefined || !isConnected) return;
    const abort = new AbortController();
    const load = async (): Promise<void> => {
      const result = await listShown(viewer, JSON.parse(query), abort.signal).then(
        (page) => ({ page }),
        (error: unknown) => ({ failure: explain(error) }),
      );
      if (!abort.signal.aborted) setAnswer({ query, ...result });
    };
    const timer = setTimeout(load, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [viewer, query, isConnected, clocks]);
  return answer?.query === query ? answer : undefined;
}

async function listShown(
  { session, cache: { clocks } }: Viewer,
  query: CheckQuery,
  signal?: AbortSignal,
): Promise<CheckPage> {
  const page = await listChecks(session.get().id, { ...query, ...clocks.own(query.peer, query) }, signal);
  return { ...page, items: page.items.map((check) => clocks.shown(check)) };
}

/** Selects a listed check and goes to its tick. A camera that does not follow turns to it. */
export async function openCheck(viewer: Viewer, check: CheckRecord): Promise<void> {
  viewer.jumpTo(isStandIn(check) && check.id === undefined ? await withIndex(viewer, check) : check);
  if (viewer.camera.get() === "orbit") viewer.frameSelection();
}

/** A check with no `id` is known by its place among its entity's on its tick. */
async function withIndex(viewer: Viewer, check: CheckRecord): Promise<StandIn> {
  const { peer, entity, tick } = check;
  const { items } = await listShown(viewer, { peer, entity, ...atTick(tick), where: [] });
  const json = JSON.stringify(check);
  const own = items.filter((other) => (other.entity ?? NO_ENTITY) === (entity ?? NO_ENTITY));
  return { ...check, index: own.findIndex((other) => JSON.stringify(other) === json) };
}
