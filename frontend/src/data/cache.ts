import { atTick, EVERY_TICK, overlaps, type TickRange } from "../core/range";
import { Signal } from "../core/signal";
import { type AnyRecord, NO_ENTITY, type RecordOf, type RecordType, type StateRecord } from "../records/types";
import { Clocks } from "./clocks";
import { Completions } from "./completions";
import { type PackedChunk, streamKey } from "./pack";
import { readerOf } from "./packStates";
import { Stream, type StreamInfo, sameRecord } from "./stream";

export interface Filter {
  peer?: string;
  entity?: string;
}

interface HeldChunk extends TickRange {
  type: RecordType;
  weight: number;
  streams: Stream[];
  completions: AnyRecord[];
}

interface Shelf {
  streams: Map<string, Stream>;
  completions: Completions;
  /** What has been worked out from these records since they last changed. */
  derived: Map<string, unknown>;
}

/** The records that the page holds. It has two reads, latest-at and range, and both give completed records. */
export class RecordCache {
  /** Rises whenever a read may give another answer. */
  readonly revision = new Signal(0);
  /** The ticks whose records a game in play has lent ahead of the store's. */
  lent: TickRange | undefined;
  /** Reads take and give shown ticks. `align` changes it. */
  clocks = new Clocks();
  /** In the order in which they were last needed. */
  private readonly chunks = new Map<number, HeldChunk>();
  private readonly shelves = new Map<RecordType, Shelf>();

  /** The records that hold on any tick of the range, in tick order. */
  range<T extends RecordType>(type: T, range: TickRange, filter: Filter = {}): RecordOf<T>[] {
    const collect = (): RecordOf<T>[] => {
      const found: AnyRecord[] = [];
      for (const stream of this.matching(type, filter)) stream.collect(range, found);
      return found.sort((a, b) => a.tick - b.tick) as RecordOf<T>[];
    };
    return range === EVERY_TICK ? [...this.derive(type, ["all", filter.peer, filter.entity], collect)] : collect();
  }

  /** What `make` gives, remembered under the key until the type's records change. */
  derive<T>(type: RecordType, key: readonly unknown[], make: () => T): T {
    const { derived } = this.shelf(type);
    const name = JSON.stringify(key);
    if (!derived.has(name)) derived.set(name, make());
    return derived.get(name) as T;
  }

  /** The state that holds at the tick; nothing before the entity's first state or after its removal. */
  stateAt(peer: string, entity: string, tick: number): StateRecord | undefined {
    const state = this.shelf("state").streams.get(streamKey(peer, entity))?.latestAt(tick) as StateRecord | undefined;
    return state?.removed ? undefined : state;
  }

  statesAt(peer: string, tick: number): StateRecord[] {
    return this.matching("state", { peer }).flatMap((stream) => this.stateAt(peer, stream.entity, tick) ?? []);
  }

  /** The states of the range, led by the one that still holds at its start. */
  history(peer: string, entity: string, range: TickRange): StateRecord[] {
    const held = this.stateAt(peer, entity, range.from);
    const later = this.range("state", { from: range.from + 1, to: range.to }, { peer, entity });
    return held ? [held, ...later] : later;
  }

  /** The record as it is now, after any completion. An evicted one comes back as it was. */
  current<R extends AnyRecord>(record: R): R {
    const filter = { peer: record.peer, entity: record.entity ?? NO_ENTITY };
    const peers: AnyRecord[] = this.range(record.type, atTick(record.tick), filter);
    return (peers.find((other) => sameRecord(other, record)) as R | undefined) ?? record;
  }

  /** The record that `cause` names, if it is held. Types that usually are causes are searched first. */
  causeOf({ cause, peer }: AnyRecord): AnyRecord | undefined {
    if (cause === undefined) return undefined;
    for (const type of ["decision", "move", "event", "span", "shape", "check", "state"] as const) {
      const found = this.range(type, EVERY_TICK, { peer }).find((record) => record.id === cause);
      if (found) return found;
    }
    return undefined;
  }

  streams(type: RecordType, filter: Filter = {}): readonly StreamInfo[] {
    return this.matching(type, filter);
  }

  add(chunk: PackedChunk): void {
    if (this.chunks.has(chunk.id)) return;
    const { id, type, from, to, weight } = chunk;
    const shelf = this.shelf(type);
    const read = readerOf(chunk);
    const streams = chunk.parts.map((part, index) => {
      const key = streamKey(part.peer, part.entity);
      const stream = shelf.streams.get(key) ?? new Stream(type, part.peer, part.entity, shelf.completions, this.clocks);
      shelf.streams.set(key, stream);
      const { source, growth } = part;
      stream.add(id, index, part, () => {
        held.weight += growth;
        return read(source);
      });
      return stream;
    });
    const completions = JSON.parse(chunk.completions) as AnyRecord[];
    shelf.completions.add(id, completions);
    if (completions.length > 0) for (const stream of shelf.streams.values()) stream.invalidate(chunk);
    const held = { type, from, to, weight, streams, completions };
    this.chunks.set(id, held);
    shelf.derived.clear();
    this.touch();
  }

  align(clocks: Clocks): void {
    this.clocks = clocks;
    for (const { streams, derived } of this.shelves.values()) {
      for (const stream of streams.values()) stream.align(clocks);
      derived.clear();
    }
  }

  /** Evicts the chunks that were needed longest ago until the rest fit the budget, but none that is needed now. */
  trim(needed: ReadonlySet<number>, budget: number): void {
    let weight = this.weightOf(this.chunks.keys());
    for (const [id, chunk] of [...this.chunks]) {
      if (needed.has(id)) {
        this.chunks.delete(id);
        this.chunks.set(id, chunk);
      } else if (weight > budget) {
        weight -= chunk.weight;
        this.evict(id, chunk);
      }
    }
    this.touch();
  }

  remove(ids: readonly number[]): void {
    for (const id of ids) {
      const chunk = this.chunks.get(id);
      if (chunk) this.evict(id, chunk);
    }
    this.touch();
  }

  /** @param range on the peers' own clocks */
  heldIds(types: readonly RecordType[], range: TickRange): number[] {
    return [...this.chunks]
      .filter(([, chunk]) => types.includes(chunk.type) && overlaps(chunk, range))
      .map(([id]) => id);
  }

  weightOf(ids: Iterable<number>): number {
    return [...ids].reduce((sum, id) => sum + (this.chunks.get(id)?.weight ?? 0), 0);
  }

  private evict(id: number, chunk: HeldChunk): void {
    const shelf = this.shelf(chunk.type);
    for (const stream of chunk.streams) {
      stream.remove(id);
      // A long session has any number of minor entities.
      if (stream.isEmpty && stream.kind !== undefined) shelf.streams.delete(streamKey(stream.peer, stream.entity));
    }
    shelf.completions.remove(id, chunk.completions);
    this.chunks.delete(id);
    shelf.derived.clear();
  }

  /** Tells readers to read again. */
  touch(): void {
    this.revision.set(this.revision.get() + 1);
  }

  private matching(type: RecordType, { peer, entity }: Filter): Stream[] {
    const { streams } = this.shelf(type);
    if (peer !== undefined && entity !== undefined) {
      const stream = streams.get(streamKey(peer, entity));
      return stream ? [stream] : [];
    }
    return [...streams.values()].filter(
      (stream) => (peer ?? stream.peer) === stream.peer && (entity ?? stream.entity) === stream.entity,
    );
  }

  private shelf(type: RecordType): Shelf {
    const shelf = this.shelves.get(type) ?? {
      streams: new Map(),
      completions: new Completions(),
      derived: new Map(),
    };
    this.shelves.set(type, shelf);
    return shelf;
  }
}
