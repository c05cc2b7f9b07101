import { explain } from "../api/http";
import type { PeerSeries, SeriesQuery } from "../api/series";
import { intersection, lengthOf, type TickRange } from "../core/range";
import { Signal } from "../core/signal";

const TILE_BUCKETS = 512;
/** Each level's buckets are this many times as long as the last one's, so most zooming fetches nothing. */
const LEVEL_FACTOR = 8;
/** Buckets held, at about 100 bytes each. */
const BUDGET = 60_000;
/** What an empty tile counts as. */
const TILE_WEIGHT = 20;
/** A browser has six connections to a host, and other panels need some. */
const MAX_REQUESTS = 3;
const RETRY_MS = 5000;
/** The end of a live session is fetched again from this far back, since completions come late. */
const LATE_SECONDS = 2;

/** What the store needs to know of a session. */
export interface SeriesOrigin {
  bounds(): TickRange;
  tickRate(): number;
  isLive(): boolean;
  isReachable(): boolean;
  fetch(query: SeriesQuery, buckets: TickRange & { step: number }): Promise<PeerSeries[]>;
}

/** Some ticks of a series. Its buckets may reach past them. */
export interface Piece extends TickRange {
  step: number;
  peers: readonly PeerSeries[];
}

/** Ticks for which there is nothing to show, and why. */
export interface Gap extends TickRange {
  note: string;
}

export const LOADING = "Loading…";

export interface Pieces {
  pieces: Piece[];
  gaps: Gap[];
}

interface Tile extends Piece {
  weight: number;
  wasLive: boolean;
  /** The store's when it was asked for. */
  edition: number;
  /** How many answers the store had had when it was last read. */
  readAt: number;
}

/** The longest buckets that are no longer than a pixel. */
export function stepFor(ticksPerPixel: number): number {
  let step = 1;
  while (step * LEVEL_FACTOR <= ticksPerPixel) step *= LEVEL_FACTOR;
  return step;
}

/**
 * A session's series, in tiles as a map has them. A read gives what is held and asks for some of the rest; `revision`
 * then tells readers to read again. So nothing queues, and what has left the screen is never fetched.
 */
export class SeriesStore {
  readonly revision = new Signal(0);
  /** In the order in which they were last read. */
  private readonly tiles = new Map<string, Tile>();
  private readonly pending = new Set<string>();
  private readonly failures = new Map<string, string>();
  private heldWeight = 0;
  private answers = 0;
  private edition = 0;

  constructor(
    private readonly origin: SeriesOrigin,
    private readonly budget = BUDGET,
    private readonly maxRequests = MAX_REQUESTS,
  ) {}

  get weight(): number {
    return this.heldWeight;
  }

  /** The range in buckets of `step` ticks or, while those load, in the next longer or shorter ones that are held. */
  read(query: SeriesQuery, range: TickRange, step: number): Pieces {
    const found: Pieces = { pieces: [], gaps: [] };
    for (const part of tilesOver(intersection(range, this.origin.bounds()), step)) {
      const key = keyOf(query, step, part.from);
      this.refresh(query, step, part.from);
      const level = [step, step * LEVEL_FACTOR].find((other) => this.tiles.has(keyOf(query, other, part.from)));
      this.collect(query, part, level ?? Math.max(1, step / LEVEL_FACTOR), this.failures.get(key) ?? LOADING, found);
    }
    return found;
  }

  /** Call when the session has changed, or can be reached again. */
  touch(): void {
    this.revision.set(this.revision.get() + 1);
  }

  /** Call when any tick may have changed. What is held stays on show until it has been fetched again. */
  outdate(): void {
    this.edition++;
    this.touch();
  }

  private collect(query: SeriesQuery, range: TickRange, step: number, note: string, { pieces, gaps }: Pieces): void {
    for (const part of tilesOver(range, step)) {
      const key = keyOf(query, step, part.from);
      const tile = this.tiles.get(key);
      if (tile) {
        this.tiles.delete(key);
        this.tiles.set(key, tile);
        tile.readAt = this.answers;
        if (tile.to >= part.from) pieces.push({ ...intersection(tile, part), step, peers: tile.peers });
      }
      const from = tile ? Math.max(tile.to + 1, part.from) : part.from;
      const before = gaps.at(-1);
      if (before?.to === from - 1 && before.note === note) gaps[gaps.length - 1] = { ...before, to: part.to };
      else if (from <= part.to) gaps.push({ from, to: part.to, note });
    }
  }

  private refresh(query: SeriesQuery, step: number, tick: number): void {
    const key = keyOf(query, step, tick);
    const busy = this.pending.size >= this.maxRequests || this.pending.has(key) || this.failures.has(key);
    const held = this.tiles.get(key);
    const wanted = this.missingOf(held, tileAt(step, tick), step);
    if (busy || !wanted || !this.origin.isReachable()) return;
    const asked = { wasLive: this.origin.isLive(), edition: this.edition };
    this.pending.add(key);
    this.origin
      .fetch(query, { ...wanted, step })
      .then((peers) => this.keep(key, joined(held, { ...wanted, step, peers }), asked))
      .catch((error: unknown) => this.fail(key, error))
      .finally(() => {
        this.pending.delete(key);
        this.touch();
      });
  }

  private missingOf(held: Tile | undefined, whole: TickRange, step: number): TickRange | undefined {
    const to = Math.min(whole.to, this.origin.bounds().to);
    // Any of a live session's ticks may get late records, so each tile is fetched once more when it has ended.
    if (held?.edition !== this.edition || (held.wasLive && !this.origin.isLive())) return { from: whole.from, to };
    if (held.to >= to) return undefined;
    const unsettled = held.to - LATE_SECONDS * this.origin.tickRate();
    return { from: Math.max(whole.from, Math.floor(unsettled / step) * step), to };
  }

  private keep(key: string, piece: Piece, asked: Pick<Tile, "wasLive" | "edition">): void {
    const weight = piece.peers.reduce((sum, { buckets }) => sum + buckets.length, TILE_WEIGHT);
    const tile = { ...piece, ...asked, weight, readAt: ++this.answers };
    this.heldWeight += tile.weight - (this.tiles.get(key)?.weight ?? 0);
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    for (const [oldKey, old] of this.tiles) {
      // What is on screen is read after every few answers. Evicting it would only fetch it again, for ever.
      if (this.heldWeight <= this.budget || old.readAt >= this.answers - 2 * MAX_REQUESTS) break;
      this.heldWeight -= old.weight;
      this.tiles.delete(oldKey);
    }
  }

  private fail(key: string, error: unknown): void {
    this.failures.set(key, explain(error));
    setTimeout(() => {
      this.failures.delete(key);
      this.touch();
    }, RETRY_MS);
  }
}

function tileAt(step: number, tick: number): TickRange {
  const length = step * TILE_BUCKETS;
  const from = Math.floor(tick / length) * length;
  return { from, to: from + length - 1 };
}

/** The range, cut at the edges of tiles. */
function tilesOver(range: TickRange, step: number): TickRange[] {
  const parts: TickRange[] = [];
  for (let rest = range; lengthOf(rest) > 0; ) {
    const part = intersection(rest, tileAt(step, rest.from));
    parts.push(part);
    rest = { from: part.to + 1, to: rest.to };
  }
  return parts;
}

function keyOf(query: SeriesQuery, step: number, tick: number): string {
  return JSON.stringify([query, step, tileAt(step, tick).from]);
}

/** What was held before the newer piece begins, and then that. */
function joined(held: Piece | undefined, newer: Piece): Piece {
  if (!held || newer.from <= held.from) return newer;
  const names = new Set([...held.peers, ...newer.peers].map(({ peer }) => peer));
  const peers = [...names].map((peer) => {
    const [old, fresh] = [held, newer].map((piece) => piece.peers.find((series) => series.peer === peer));
    const kept = old?.buckets.filter(({ tick }) => tick < newer.from) ?? [];
    return { peer, before: old?.before ?? null, buckets: [...kept, ...(fresh?.buckets ?? [])] };
  });
  return { ...newer, from: held.from, peers };
}
