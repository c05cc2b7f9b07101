import { around, atTick, hull, inBlocks, intersection, lengthOf, type TickRange } from "../core/range";
import { RECORD_TYPES, type RecordType } from "../records/types";
import type { RecordCache } from "./cache";
import type { Clocks } from "./clocks";
import type { Digest } from "./digest";
import { Digests } from "./digests";
import { type Coverage, Feed } from "./feed";
import type { PackedChunk } from "./pack";
import type { Request } from "./protocol";

/** About how many bytes the cache may hold, and each feed's share. The spare share keeps what was seen lately. */
const CACHE_BUDGET = 320e6;
const SHARES = { states: 0.18, details: 0.1, sparse: 0.3, shapes: 0.1, moves: 0.1, nearby: 0.1, spare: 0.12 };

/** A session whose sparse records would take more of their share than this is heavy, and is not loaded whole. */
const HEAVY_SHARE = 0.2;
/** A session is judged on this much of it. A heavy one is loaded in such blocks, with one to spare on either side. */
const BLOCK_SECONDS = 10;

/** Records far from the playhead come a little at a time, so that they never hold up a seek for long. */
const SMALL_STEP = 1e6;

/** How far back a layer may read states and checks, and how far playback loads ahead. */
export const SECONDS_BEHIND = 3;
export const SECONDS_AHEAD = 2;

/** The most ticks for which the timeline gets each move. Over more, it reads digests. */
export const MAX_DETAILED_TICKS = 4096;

/** More ids than this could pass the service's limit on a message. It sends the others again, which does no harm. */
const MAX_HAVE = 20_000;

/** What the page is looking at. */
export interface Attention {
  tick: number;
  visible: TickRange;
  bounds: TickRange;
  tickRate: number;
  live: boolean;
}

type Wanted = readonly [Feed, TickRange];

/** A feed's range takes a request for each stretch that it covers on the peers' own clocks. */
interface Pending {
  feed: Feed;
  range: TickRange;
  unasked: TickRange[];
  chunks: number[];
}

/**
 * Decides what to fetch and what to evict: records round the playhead and in the timeline's range, and sparse ones for
 * the whole of a session that is not heavy. What the playhead lacks is asked for at once, and the rest one request at
 * a time. Eviction happens only while none is in flight.
 */
export class Loader {
  /** Whether the session has too many sparse records to be loaded whole. */
  isHeavy = false;
  private readonly states: Feed;
  private readonly details: Feed;
  private readonly sparse: Feed;
  private readonly shapes: Feed;
  private readonly moves: Feed;
  /** States that no panel needs yet. They make scrubbing quick, and bring in the entities that appear later. */
  private readonly nearby: Feed;
  private readonly digests = new Digests();
  /** By request. */
  private readonly pending = new Map<number, Pending>();
  private areMovesWanted = false;
  private searched: TickRange | undefined;
  private requests = 0;
  private connected = false;
  /** While following a live session: the sparse chunks that have arrived, and the tick from which none is missing. */
  private readonly pushed = new Set<number>();
  private keptFrom: number | undefined;

  constructor(
    private readonly cache: RecordCache,
    private readonly attention: () => Attention,
    private readonly send: (request: Request) => void,
    private readonly budget = CACHE_BUDGET,
  ) {
    this.states = new Feed(["state"], budget * SHARES.states);
    this.details = new Feed(["check", "move"], budget * SHARES.details);
    this.sparse = new Feed(["span", "event", "decision"], budget * SHARES.sparse, SMALL_STEP);
    this.shapes = new Feed(["shape"], budget * SHARES.shapes, SMALL_STEP);
    this.moves = new Feed(["move"], budget * SHARES.moves);
    this.nearby = new Feed(["state"], budget * SHARES.nearby, SMALL_STEP);
  }

  /** Whether every record of the type in the range is held. */
  has(type: RecordType, range: TickRange): boolean {
    const { lent } = this.cache;
    return (lent !== undefined && lent.from <= range.from && range.to <= lent.to) || this.hasFetched(type, range);
  }

  /** Whether every record of the tick is held. */
  hasAll(tick: number): boolean {
    return RECORD_TYPES.every((type) => this.has(type, atTick(tick)));
  }

  /** Whether all is held that a picture of the playhead's tick can read. */
  hasAllNear(): boolean {
    const near = intersection(this.near(), this.attention().bounds);
    return RECORD_TYPES.every((type) => this.has(type, near));
  }

  /** Whether the stored records of the type in the range are held. */
  hasFetched(type: RecordType, range: TickRange): boolean {
    return this.feeds().some((feed) => feed.types.includes(type) && feed.has(range));
  }

  /** What is loaded for the tracks that show the type. */
  coverage(type: RecordType): Coverage {
    const { nearby: state, details: check, moves: move, shapes: shape, sparse } = this;
    return { state, check, move, shape, span: sparse, event: sparse, decision: sparse }[type];
  }

  /** Has the spans, events and decisions of the range loaded too, as far as they fit, until it is called with none. */
  search(range: TickRange | undefined): void {
    this.searched = range;
    this.update();
  }

  /** Says whether the timeline is zoomed in far enough to need each move that it shows. */
  wantMoves(wanted: boolean): void {
    this.areMovesWanted = wanted;
    this.update();
  }

  /** From the first call on, they are kept loaded for what the timeline shows. */
  moveDigests(): Digests {
    this.digests.isWanted = true;
    this.update();
    return this.digests;
  }

  /** What was loaded covers other ticks now. The chunks stay, so asking again brings few. */
  align(clocks: Clocks): void {
    this.cache.align(clocks);
    this.digests.align(clocks);
    for (const feed of [...this.feeds(), this.digests.feed]) feed.loaded = undefined;
    this.pending.clear();
  }

  /** Call whenever the attention has moved. */
  update(): void {
    if (!this.connected || this.pending.size > 0) return;
    const { urgent, later } = this.demands();
    for (const demand of urgent) this.ask(demand);
    for (const demand of later) if (this.pending.size === 0) this.ask(demand);
  }

  /** The service describes the session on connecting and after each change, so anything may have been added. */
  onSession(): void {
    const { live, bounds } = this.attention();
    this.connected = true;
    for (const feed of [...this.feeds(), this.digests.feed]) if (feed !== this.sparse) feed.stale = true;
    if (!live || !this.growSparse(bounds)) this.sparse.stale = true;
    if (live && this.keptFrom === undefined) {
      const from = this.cache.clocks.ownRanges(atTick(bounds.to)).at(-1)?.to ?? bounds.to;
      this.send({ type: "follow", from, types: this.sparse.types });
      this.keptFrom = bounds.to;
    }
    this.update();
  }

  onChunk(chunk: PackedChunk): void {
    this.cache.add(chunk);
    if (this.keptFrom !== undefined && this.sparse.types.includes(chunk.type)) this.pushed.add(chunk.id);
  }

  onDigest(digest: Digest): void {
    this.digests.add(digest);
  }

  onDone(request: number, ids: readonly number[]): void {
    const pending = this.pending.get(request);
    if (!pending) return;
    this.pending.delete(request);
    const { feed, range, unasked } = pending;
    const chunks = [...new Set([...pending.chunks, ...ids])];
    if (this.askNext({ feed, range, unasked, chunks })) return;
    if (feed === this.sparse || feed === this.shapes) this.dropFormer(feed, new Set(chunks));
    const digests = this.digestsFedBy(feed);
    feed.settle(range, chunks, (digests ?? this.cache).weightOf(chunks));
    digests?.trim();
    if (feed === this.sparse) this.weighSession(range);
    const needed = new Set([...this.pushed, ...this.feeds().flatMap((feed) => [...feed.chunks])]);
    this.cache.trim(needed, this.pending.size > 0 ? Infinity : this.budget * SHARES.spare);
    this.cache.touch(![this.states, this.details, this.nearby].includes(feed));
    this.update();
  }

  onClosed(): void {
    this.connected = false;
    this.pending.clear();
    this.keptFrom = undefined;
    this.pushed.clear();
  }

  /** In order. After a jump, the level and the checks come before the states, so no pawn stands in an empty world. */
  private demands(): Record<"urgent" | "later", Wanted[]> {
    const { tick, visible, bounds, live } = this.attention();
    const near = this.near();
    const detailed = around(visible, tick, MAX_DETAILED_TICKS);
    const states: Wanted = [this.states, near];
    const details: Wanted = [this.details, near];
    const surroundings = this.surroundings();
    const sparse: Wanted = [this.sparse, this.isHeavy ? hull(surroundings, this.searched ?? near) : bounds];
    const shapes: Wanted = [this.shapes, this.isHeavy || live ? surroundings : bounds];
    const moves = [
      ...(this.areMovesWanted ? [[this.moves, detailed] as const] : []),
      ...(this.digests.isWanted ? [[this.digests.feed, visible] as const] : []),
    ];
    const later: Wanted[] = [
      // One step fills the tracks round the playhead, and costs less than a second of states.
      ...[sparse, shapes].filter(([feed]) => !feed.has(intersection(near, bounds))),
      states,
      details,
      // What the timeline shows comes before the rest of the session.
      ...(this.sparse.has(intersection(visible, bounds)) ? moves : []),
      sparse,
      ...moves,
      shapes,
      [this.nearby, detailed],
    ];
    const first = this.isHeavy ? [this.shapes, this.sparse].map((feed): Wanted => [feed, near]) : [shapes, sparse];
    return { urgent: [...first, details, states].filter(([feed]) => !feed.has(atTick(tick))), later };
  }

  private near(): TickRange {
    const { tick, tickRate } = this.attention();
    return { from: Math.floor(tick - SECONDS_BEHIND * tickRate), to: Math.ceil(tick + SECONDS_AHEAD * tickRate) };
  }

  private surroundings(): TickRange {
    const { visible, tickRate } = this.attention();
    const block = Math.ceil(BLOCK_SECONDS * tickRate);
    const { from, to } = hull(this.near(), visible);
    return inBlocks({ from: from - block, to: to + block }, block);
  }

  /** A shorter sample would be mostly what holds from before it. */
  private weighSession(sample: TickRange): void {
    const { bounds, tickRate } = this.attention();
    const { sparse } = this;
    const isTelling = lengthOf(sample) >= BLOCK_SECONDS * tickRate || !sparse.fits;
    this.isHeavy ||= isTelling && sparse.estimate(bounds) > HEAVY_SHARE * sparse.share;
  }

  /**
   * Spans and shapes from elsewhere may lack their ends, and would then seem to last into the range that is loaded.
   * Events and decisions would only slow the panels that read all that are held.
   */
  private dropFormer(feed: Feed, needed: ReadonlySet<number>): void {
    this.cache.remove([...feed.chunks].filter((id) => !needed.has(id) && !this.pushed.has(id)));
  }

  /** Counts the pushed chunks as loaded, which spares a long live session from listing all that it holds. */
  private growSparse(bounds: TickRange): boolean {
    const { loaded } = this.sparse;
    const fits = this.sparse.fits && !this.isHeavy;
    if (this.keptFrom === undefined) return false;
    if (!fits) {
      this.pushed.clear();
      this.keptFrom = bounds.to;
    }
    if (!fits || !loaded || loaded.to < this.keptFrom) return false;
    const chunks = new Set([...this.sparse.chunks, ...this.pushed]);
    this.sparse.settle({ from: loaded.from, to: bounds.to }, chunks, this.cache.weightOf(chunks));
    this.weighSession({ from: loaded.from, to: bounds.to });
    return true;
  }

  /** Does nothing when the feed is content. */
  private ask([feed, wanted]: Wanted): void {
    const { tick, bounds, tickRate } = this.attention();
    const range = feed.next({ range: wanted, focus: tick, bounds, tickRate });
    if (!range) return;
    feed.stale = false;
    this.askNext({ feed, range, unasked: this.cache.clocks.ownRanges(range), chunks: [] });
  }

  /** Gives false when nothing is left to ask for. */
  private askNext(pending: Pending): boolean {
    const { feed } = pending;
    const [range, ...unasked] = pending.unasked;
    if (!range) return false;
    const digests = this.digestsFedBy(feed);
    const have = [...new Set([...feed.chunks, ...(digests ?? this.cache).heldIds(feed.types, range)])].slice(
      0,
      MAX_HAVE,
    );
    this.pending.set(++this.requests, { ...pending, unasked });
    this.send({ type: digests ? "digest" : "range", request: this.requests, ...range, types: feed.types, have });
    return true;
  }

  private digestsFedBy(feed: Feed): Digests | undefined {
    return this.digests.feed === feed ? this.digests : undefined;
  }

  private feeds(): Feed[] {
    return [this.states, this.details, this.sparse, this.shapes, this.moves, this.nearby];
  }
}
