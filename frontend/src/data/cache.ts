import { atTick, EVERY_TICK, overlaps, type TickRange } from "../core/range";
import { Signal } from "../core/signal";
import { type AnyRecord, NO_ENTITY, type RecordOf, type RecordType, type StateRecord } from "../records/types";
import { Clocks } from "./clocks";
import { Completions } from "./completions";
import { type Packed, type PackedChunk, streamKey } from "./pack";
import { DENSE_TYPES, readerOf } from "./packColumns";
import { Stream, type StreamInfo, sameRecord } from "./stream";

export interface Filter {
  peer?: string;
  entity?: string;
}

interface HeldChunk extends TickRange {
  type: RecordType;
  weight: number;
  streams: Stream[];
  /** Those of whom it has completions. */
  peers: string[];
}

interface Shelf {
  streams: Map<string, Stream>;
  /** The streams that each filter has matched since any came or went. */
  matches: Map<string, Stream[]>;
  completions: Completions;
  /** What has been worked out from these records since they last changed. */
  derived: Map<string, unknown>;
}

/** The records that the page holds. It has two reads, latest-at and range, and both give completed records. */
export class RecordCache {
  /** Rises whenever a read may give another answer. */
  readonly revision = new Signal(0);
  /** The same, but not for more states, checks and moves of the same entities, which change no track. */
  readonly trackRevision = new Signal(0);
  /** The ticks whose records a game in play has lent ahead of the store's. */
  lent: TickRange | undefined;
  /** Reads take and give shown ticks. `align` changes it. */
  clocks = new Clocks();
  /** In the order in which they were last needed. */
  private readonly chunks = new Map<number, HeldChunk>();
  private readonly shelves = new Map<RecordType, Shelf>();
  private readonly notes = new Map<string, unknown>();

  /** The records that hold on any tick of the range, in tick order. */
  range<T extends RecordType>(type: T, range: TickRange, filter: Filter = {}): RecordOf<T>[] {
    const collect = (): RecordOf<T>[] => {
      const found: AnyRecord[] = [];
      let isInOrder = true;
      for (const stream of this.matching(type, filter)) isInOrder = stream.collect(range, found) && isInOrder;
      return (isInOrder ? found : found.sort((a, b) => a.tick - b.tick)) as RecordOf<T>[];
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

  /** Somewhere to note what records have shown, such as that a track exists, so that it outlasts their eviction. */
  lasting<T>(key: readonly unknown[], make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.notes.has(name)) this.notes.set(name, make());
    return this.notes.get(name) as T;
  }

  /** The state that holds at the tick; nothing before the entity's first state or after its removal. */
  stateAt(peer: string, entity: string, tick: number): StateRecord | undefined {
    const state = this.shelf("state").streams.get(streamKey(peer, entity))?.latestAt(tick) as StateRecord | undefined;
    return state?.removed ? undefined : state;
  }

  statesAt(peer: string, tick: number): StateRecord[] {
    const states: StateRecord[] = [];
    for (const stream of this.matching("state", { peer })) {
      const state = stream.latestAt(tick) as StateRecord | undefined;
      if (state && !state.removed) states.push(state);
    }
    return states;
  }

  /** Builds the records of one more entity and chunk, if the range has any that are still packed. Says whether it has. */
  readOnePart(type: RecordType, range: TickRange, peer: string): boolean {
    return this.matching(type, { peer }).some((stream) => stream.readOnePart(range));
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

  /** The peer's record with that `id`, if it is held. Types that usually are causes are searched first. */
  withId(peer: string, id: string | number): AnyRecord | undefined {
    for (const type of ["decision", "move", "event", "span", "shape", "check", "state"] as const) {
      const find = () => this.range(type, EVERY_TICK, { peer }).find((record) => record.id === id);
      const found = this.derive(type, ["id", peer, id], find);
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
    const later =
      ({ source, growth }: Packed) =>
      (): AnyRecord[] => {
        held.weight += growth;
        return read(source);
      };
    let isNews = !DENSE_TYPES.includes(type);
    const streams = chunk.parts.map((part, index) => {
      const stream = this.streamFor(type, part.peer, part.entity);
      isNews ||= stream.isEmpty || part.keys.some((key) => !stream.keys.has(key));
      stream.add(id, index, part, later(part));
      return stream;
    });
    for (const patches of chunk.completions) {
      shelf.completions.add(id, patches, later(patches));
      for (const stream of this.matching(type, { peer: patches.peer })) stream.expect(patches);
    }
    const held = { type, from, to, weight, streams, peers: chunk.completions.map(({ peer }) => peer) };
    this.chunks.set(id, held);
    shelf.derived.clear();
    this.touch(isNews);
  }

  align(clocks: Clocks): void {
    this.clocks = clocks;
    for (const { streams, derived } of this.shelves.values()) {
      for (const stream of streams.values()) stream.align(clocks);
      derived.clear();
    }
  }

  /** Of the chunks that are not needed now, evicts those needed longest ago until the rest weigh no more than `spare`. */
  trim(needed: ReadonlySet<number>, spare: number): void {
    let weight = this.weightOf([...this.chunks.keys()].filter((id) => !needed.has(id)));
    for (const [id, chunk] of [...this.chunks]) {
      if (needed.has(id)) {
        this.chunks.delete(id);
        this.chunks.set(id, chunk);
      } else if (weight > spare) {
        weight -= chunk.weight;
        this.evict(id, chunk);
      }
    }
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
      if (stream.isEmpty && this.isMinor(stream)) {
        shelf.streams.delete(streamKey(stream.peer, stream.entity));
        shelf.matches.clear();
      }
    }
    for (const peer of chunk.peers) shelf.completions.remove(id, peer);
    this.chunks.delete(id);
    shelf.derived.clear();
  }

  /** A long session has any number of these: entities whose states name a kind, or that have none where others do. */
  private isMinor({ entity }: StreamInfo): boolean {
    const isMajor = this.matching("state", { entity }).some(({ kind }) => kind === undefined);
    return !isMajor && entity !== NO_ENTITY && this.shelf("state").streams.size > 0;
  }

  /** Tells readers to read again. */
  touch(changesTracks = true): void {
    if (changesTracks) this.trackRevision.set(this.trackRevision.get() + 1);
    this.revision.set(this.revision.get() + 1);
  }

  private streamFor(type: RecordType, peer: string, entity: string): Stream {
    const { streams, matches, completions } = this.shelf(type);
    const known = streams.get(streamKey(peer, entity));
    if (known) return known;
    const stream = new Stream(type, peer, entity, completions, this.clocks);
    streams.set(streamKey(peer, entity), stream);
    matches.clear();
    return stream;
  }

  private matching(type: RecordType, { peer, entity }: Filter): readonly Stream[] {
    const { streams, matches } = this.shelf(type);
    if (peer !== undefined && entity !== undefined) {
      const stream = streams.get(streamKey(peer, entity));
      return stream ? [stream] : [];
    }
    const key = JSON.stringify([peer, entity]);
    const found =
      matches.get(key) ??
      [...streams.values()].filter(
        (stream) => (peer ?? stream.peer) === stream.peer && (entity ?? stream.entity) === stream.entity,
      );
    matches.set(key, found);
    return found;
  }

  private shelf(type: RecordType): Shelf {
    const shelf = this.shelves.get(type) ?? {
      streams: new Map(),
      matches: new Map(),
      completions: new Completions(),
      derived: new Map(),
    };
    this.shelves.set(type, shelf);
    return shelf;
  }
}
