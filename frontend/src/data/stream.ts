import { overlaps, type TickRange } from "../core/range";
import { type AnyRecord, endOf, type RecordType } from "../records/types";
import type { Clocks } from "./clocks";
import type { Completions } from "./completions";
import { type PackedPart, ticksOf } from "./pack";

const ADDRESS = Symbol("address");
type Addressed = AnyRecord & { [ADDRESS]?: string };

/** Names a stored record, with or without an `id`. It outlasts completion, eviction and reloading the page. */
export function addressOf(record: AnyRecord): string {
  return (record as Addressed)[ADDRESS] ?? "";
}

export function sameRecord(a: AnyRecord, b: AnyRecord | undefined): boolean {
  return a === b || (b !== undefined && addressOf(a) !== "" && addressOf(a) === addressOf(b));
}

/** A packed part, parsed when it is first read and merged again whenever a completion may have changed it. */
class Part implements TickRange {
  readonly from: number;
  to: number;
  private source: (() => Addressed[]) | Addressed[];
  private merged: AnyRecord[] | undefined;

  constructor(
    readonly chunkId: number,
    private readonly index: number,
    ticks: TickRange,
    read: () => AnyRecord[],
  ) {
    this.from = ticks.from;
    this.to = ticks.to;
    this.source = read;
  }

  /** In shown ticks, while the part's own `from` and `to` stay on its peer's clock. */
  records(completions: Completions, clocks: Clocks): readonly AnyRecord[] {
    if (typeof this.source === "function") {
      this.source = this.source();
      for (const [row, record] of this.source.entries()) record[ADDRESS] = `${this.chunkId}.${this.index}.${row}`;
    }
    if (!this.merged) {
      const completed = this.source.map((record) => completions.apply(record));
      this.to = ticksOf(completed).to;
      this.merged = clocks.isPlain ? completed : completed.map((record) => clocks.shown(record));
    }
    return this.merged;
  }

  realign(): void {
    this.merged = undefined;
  }

  invalidate(): void {
    this.merged = undefined;
    // A completion may move an end, which is known only after the next merge.
    this.to = Infinity;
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
    this.parts.splice(before + 1, 0, new Part(chunkId, index, packed, read));
  }

  get isEmpty(): boolean {
    return this.parts.length === 0;
  }

  remove(chunkId: number): void {
    this.parts = this.parts.filter((part) => part.chunkId !== chunkId);
  }

  invalidate(ticks: TickRange): void {
    for (const part of this.parts) if (overlaps(part, ticks)) part.invalidate();
  }

  /** Appends the records that hold on any tick of the range. */
  collect(range: TickRange, into: AnyRecord[]): void {
    const own = this.clocks.own(this.peer, range);
    for (const part of this.parts) {
      if (!overlaps(part, own)) continue;
      for (const record of part.records(this.completions, this.clocks)) {
        if (record.tick > range.to) break;
        if (endOf(record) >= range.from) into.push(record);
      }
    }
  }

  /** Of records on the same tick, the one stored last. */
  latestAt(tick: number): AnyRecord | undefined {
    const offset = this.clocks.offsetOf(this.peer);
    let latest: AnyRecord | undefined;
    for (const part of this.parts.toReversed()) {
      if (part.from + offset > tick || (latest && part.to + offset <= latest.tick)) continue;
      const candidate = part.records(this.completions, this.clocks).findLast((record) => record.tick <= tick);
      if (candidate && (!latest || candidate.tick > latest.tick)) latest = candidate;
    }
    return latest;
  }
}
