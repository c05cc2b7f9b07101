import { NO_ENTITY } from "../records/types";
import { Clocks } from "./clocks";
import { type Digest, mergeTables, type Table } from "./digest";
import { Feed } from "./feed";
import { streamKey } from "./pack";

/** In bytes. Ten minutes of ten clients' moves take 30 million. */
const BUDGET = 64e6;
/** The share of the budget that keeps what the timeline showed before. */
const SPARE = 0.05;
/** A request digests about this much, which takes a fraction of a second. */
const STEP = 300e3;

/** The digests of moves, for as much of the timeline's range as fits their budget. */
export class Digests {
  readonly feed: Feed;
  /** Nothing is digested until a track has asked. */
  isWanted = false;
  private clocks = new Clocks();
  private readonly held = new Map<number, Digest>();
  private readonly tables = new Map<string, Table>();

  constructor(private readonly budget = BUDGET) {
    this.feed = new Feed(["move"], budget, STEP);
  }

  /** A row for each tick on which the entity has a record. A completion need not name its entity. */
  table(peer: string, entity: string): Table {
    const key = streamKey(peer, entity);
    const known = this.tables.get(key);
    if (known) return known;
    const parts = [...this.held.values()].sort((a, b) => a.id - b.id).flatMap((digest) => digest.parts);
    const own = mergeTables(parts.filter((part) => part.peer === peer && [entity, NO_ENTITY].includes(part.entity)));
    const table = { ...own, ticks: own.ticks.map((tick) => tick + this.clocks.offsetOf(peer)) };
    this.tables.set(key, table);
    return table;
  }

  align(clocks: Clocks): void {
    this.clocks = clocks;
    this.tables.clear();
  }

  add(digest: Digest): void {
    this.held.set(digest.id, digest);
    for (const { peer, entity } of digest.parts) {
      if (entity === NO_ENTITY) this.tables.clear();
      else this.tables.delete(streamKey(peer, entity));
    }
  }

  heldIds(): number[] {
    return [...this.held.keys()];
  }

  weightOf(ids: Iterable<number>): number {
    return [...ids].reduce((sum, id) => sum + (this.held.get(id)?.weight ?? 0), 0);
  }

  /** Once enough is no longer needed, keeps only what is. */
  trim(): void {
    const unneeded = this.heldIds().filter((id) => !this.feed.chunks.has(id));
    if (this.weightOf(unneeded) <= SPARE * this.budget) return;
    for (const id of unneeded) this.held.delete(id);
    this.tables.clear();
  }
}
