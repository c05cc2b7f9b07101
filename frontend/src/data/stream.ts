import { overlaps, type TickRange } from "../core/range";
import { type AnyRecord, endOf, type RecordType } from "../records/types";
import type { Clocks } from "./clocks";
import type { Completions } from "./completions";
import { type Packed, type PackedPart, ticksOf } from "./pack";

const ADDRESS = Symbol("address");
type Addressed = AnyRecord & { [ADDRESS]?: string };

/** Names a stored record, with or without an `id`. It outlasts completion, eviction and reloading the page. */
export function addressOf(record: AnyRecord): string {
  return (record as Addressed)[ADDRESS] ?? "";
}

export function sameRecord(a: AnyRecord, b: AnyRecord | undefined): boolean {
  return a === b || (b !== undefined && addressOf(a) !== "" && addressOf(a) === addressOf(b));
}

/** Of records in tick order, the place of the first that is later than the tick, or else their number. */
function firstAfter(records: readonly AnyRecord[], tick: number): number {
  let low = 0;
  for (let high = records.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((records[middle]?.tick ?? tick) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A packed part, parsed when it is first read and merged again whenever a completion may have changed it. */
class Part implements TickRange {
  readonly from: number;
  /** The last tick on which any of its records may hold. */
  to: number;
  /** How many ticks after its first any of its records holds. It is known once they are read. */
  longest = Infinity;
  private readonly peer: string;
  private readonly starts: TickRange;
  private source: (() => Addressed[]) | Addressed[];
  private merged: readonly AnyRecord[] | undefined;

  constructor(
    readonly chunkId: number,
    private readonly index: number,
    { peer, from, to, latestEnd }: Packed,
    read: () => AnyRecord[],
    private readonly completions: Completions,
  ) {
    this.peer = peer;
    this.starts = { from, to };
    this.from = from;
    this.to = Math.max(latestEnd, completions.latestEnd(peer, this.starts));
    this.source = read;
  }

  /** In shown ticks, while the part's own `from` and `to` stay on its peer's clock. */
  records(clocks: Clocks): readonly AnyRecord[] {
    if (typeof this.source === "function") {
      this.source = this.source();
      for (const [row, record] of this.source.entries()) record[ADDRESS] = `${this.chunkId}.${this.index}.${row}`;
    }
    if (!this.merged) {
      const completed = this.completions.apply(this.source, this.peer, this.starts);
      this.to = ticksOf(completed).to;
      this.longest = completed.reduce((most, record) => Math.max(most, endOf(record) - record.tick), 0);
      this.merged = clocks.isPlain ? completed : completed.map((record) => clocks.shown(record));
    }
    return this.merged;
  }

  get isRead(): boolean {
    return this.merged !== undefined;
  }

  realign(): void {
    this.merged = undefined;
  }

  expect(completions: Packed): void {
    if (!overlaps(this.starts, completions)) return;
    this.merged = undefined;
    this.to = Math.max(this.to, completions.latestEnd);
  }
}

/** What is known of a stream without reading it. Unless it is a minor entity's, it outlasts the records' eviction. */
export interface StreamInfo {
  readonly type: RecordType;
  readonly peer: string;
  readonly entity: string;
  readonly groups: ReadonlySet<string>;
  /** True while every state seen has called itself a proxy. */
  readonly isProxy: boolean;
  /** The `fields.kind` of a minor entity's states. */
  readonly kind: string | undefined;
  /** The keys seen in its states, such as `velocity` and `fields.health`. */
  readonly keys: ReadonlySet<string>;
}

/** The records of one type, peer and entity, in parts that may overlap in ticks. */
export class Stream implements StreamInfo {
  readonly groups = new Set<string>();
  readonly keys = new Set<string>();
  isProxy = true;
  kind: string | undefined;
  private parts: Part[] = [];

  constructor(
    readonly type: RecordType,
    readonly peer: string,
    readonly entity: string,
    private readonly completions: Completions,
    private clocks: Clocks,
  ) {}

  align(clocks: Clocks): void {
    this.clocks = clocks;
    for (const part of this.parts) part.realign();
  }

  add(chunkId: number, index: number, packed: PackedPart, read: () => AnyRecord[]): void {
    for (const group of packed.groups) this.groups.add(group);
    for (const key of packed.keys) this.keys.add(key);
    this.kind ??= packed.kind;
    this.isProxy &&= packed.isProxy;
    const before = this.parts.findLastIndex((part) => part.chunkId < chunkId);
    this.parts.splice(before + 1, 0, new Part(chunkId, index, packed, read, this.completions));
  }

  get isEmpty(): boolean {
    return this.parts.length === 0;
  }

  remove(chunkId: number): void {
    this.parts = this.parts.filter((part) => part.chunkId !== chunkId);
  }

  /** Call when completions of its peer have arrived. */
  expect(completions: Packed): void {
    for (const part of this.parts) part.expect(completions);
  }

  /** Appends the records that hold on any tick of the range, and says whether they all kept the list in tick order. */
  collect(range: TickRange, into: AnyRecord[]): boolean {
    const own = this.clocks.own(this.peer, range);
    let isInOrder = true;
    for (const part of this.parts) {
      if (!overlaps(part, own)) continue;
      const records = part.records(this.clocks);
      const [start, end] = [into.length, firstAfter(records, range.to)];
      for (let row = firstAfter(records, Math.ceil(range.from) - part.longest - 1); row < end; row++) {
        const record = records[row];
        if (record && (part.longest === 0 || endOf(record) >= range.from)) into.push(record);
      }
      isInOrder &&= (into[start - 1]?.tick ?? -Infinity) <= (into[start]?.tick ?? Infinity);
    }
    return isInOrder;
  }

  /** Says whether there was one. */
  readOnePart(range: TickRange): boolean {
    const own = this.clocks.own(this.peer, range);
    return this.parts.find((part) => !part.isRead && overlaps(part, own))?.records(this.clocks) !== undefined;
  }

  /** Of records on the same tick, the one stored last. */
  latestAt(tick: number): AnyRecord | undefined {
    const offset = this.clocks.offsetOf(this.peer);
    let latest: AnyRecord | undefined;
    for (let index = this.parts.length - 1; index >= 0; index--) {
      const part = this.parts[index];
      if (!part || part.from + offset > tick || (latest && part.to + offset <= latest.tick)) continue;
      const records = part.records(this.clocks);
      const candidate = records[firstAfter(records, tick) - 1];
      if (candidate && (!latest || candidate.tick > latest.tick)) latest = candidate;
    }
    return latest;
  }
}
