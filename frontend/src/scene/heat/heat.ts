import { getHeat, type HeatCell, type HeatPage } from "../../api/heat";
import { explain } from "../../api/http";
import { perViewer } from "../../core/perViewer";
import type { TickRange } from "../../core/range";
import { Signal, watch } from "../../core/signal";
import type { Viewer } from "../../core/viewer";
import { type HeatQuery, heatQuery } from "./query";

/** A range that is being dragged is not counted at each of its sizes. */
const SETTLE_MS = 200;
const MAX_CELLS = 100_000;

export interface Heat {
  /** The side of a cell, in the recording's units. */
  size: number;
  /** The fullest first. */
  cells: readonly HeatCell[];
  placed: number;
  unplaced: number;
  status: "counting" | "whole" | "partial" | "failed";
  /** The last tick that has been counted. */
  reached?: number;
  failure?: string;
}

/** The heat so far, with one more page of the service's counts. */
export function withPage(heat: Heat, page: HeatPage): Heat {
  const cells = new Map(heat.cells.map((cell) => [String(cell.index), cell]));
  for (const cell of page.cells) {
    const before = cells.get(String(cell.index));
    const count = cell.count + (before?.count ?? 0);
    const height = (cell.height * cell.count + (before ? before.height * before.count : 0)) / count;
    cells.set(String(cell.index), { ...(before ?? cell), count, height });
  }
  const unfinished = cells.size > MAX_CELLS ? "partial" : "counting";
  return {
    size: heat.size,
    cells: [...cells.values()].sort((a, b) => b.count - a.count),
    placed: page.cells.reduce((sum, { count }) => sum + count, heat.placed),
    unplaced: heat.unplaced + page.unplaced,
    status: page.next ? unfinished : "whole",
    reached: page.lastTick ?? heat.reached,
  };
}

function parametersOf({ where, cellCm: _, ...filters }: HeatQuery, ticks: TickRange, size: number): URLSearchParams {
  return new URLSearchParams([
    ...Object.entries({ ...filters, from: `${ticks.from}`, to: `${ticks.to}`, cell: `${size}` }).filter(
      ([, value]) => value,
    ),
    ...where.map((condition) => ["where", condition]),
  ]);
}

/** Where peers have offsets, each is counted by itself, on its own clock. */
async function count(viewer: Viewer, query: HeatQuery, first: Heat, signal: AbortSignal): Promise<void> {
  const { clocks } = viewer.cache;
  const ticks = viewer.range.get() ?? viewer.bounds;
  const peers = clocks.isPlain || query.peer ? [query.peer] : [...viewer.session.get().peers];
  let cursor: string | null = null;
  let now = first;
  while (now.status === "counting") {
    try {
      const [peer = ""] = peers;
      const parameters = parametersOf({ ...query, peer }, clocks.own(peer, ticks), first.size);
      if (cursor) parameters.set("cursor", cursor);
      const page = await getHeat(viewer.session.get().id, parameters, signal);
      const offset = clocks.offsetOf(peer);
      cursor = page.next;
      if (!cursor) peers.shift();
      now = withPage(now, {
        ...page,
        cells: page.cells.map((cell) => ({ ...cell, tick: cell.tick + offset })),
        lastTick: page.lastTick === null ? null : page.lastTick + offset,
        next: cursor ?? peers[0] ?? null,
      });
    } catch (error) {
      now = { ...now, status: "failed", failure: explain(error) };
    }
    if (signal.aborted) return;
    heat(viewer).set(now);
  }
}

/** The map of the query in force. It fills in as the service goes through the ticks. */
export const heat = perViewer((viewer): Signal<Heat | undefined> => {
  const map = new Signal<Heat | undefined>(undefined);
  let abort = new AbortController();
  const restart = (): void => {
    const query = heatQuery(viewer).get();
    abort.abort();
    abort = new AbortController();
    if (!query) {
      map.set(undefined);
      return;
    }
    const signal = AbortSignal.any([abort.signal, viewer.closed]);
    const first: Heat = { size: viewer.space.cm(query.cellCm), cells: [], placed: 0, unplaced: 0, status: "counting" };
    map.set(first);
    setTimeout(() => signal.aborted || count(viewer, query, first, signal), SETTLE_MS);
  };
  watch([heatQuery(viewer), viewer.range, viewer.alignment.clocks], restart);
  viewer.connection.state.subscribe(() => {
    if (viewer.connection.state.get() === "open" && map.get()?.status === "failed") restart();
  });
  restart();
  return map;
});
