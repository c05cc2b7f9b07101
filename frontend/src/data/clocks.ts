import type { TickRange } from "../core/range";
import { type AnyRecord, DEFAULT_PEER } from "../records/types";

/** A peer's first and last tick on its own clock; null while it has no records. */
export interface PeerTicks {
  name: string;
  firstTick: number | null;
  lastTick: number | null;
}

/**
 * The only place that knows of peers' offsets. The service speaks in each peer's own ticks, and everything on the page
 * in shown ticks, which are those plus the peer's offset.
 */
export class Clocks {
  private readonly offsets: ReadonlyMap<string, number>;

  /** @param server the peer that judges the others' moves */
  constructor(
    offsets: Readonly<Record<string, number>> = {},
    readonly server = DEFAULT_PEER,
  ) {
    this.offsets = new Map(Object.entries(offsets).filter(([, offset]) => offset !== 0));
  }

  /** Whether every peer is shown on its own clock. */
  get isPlain(): boolean {
    return this.offsets.size === 0;
  }

  equals({ offsets, server }: Clocks): boolean {
    const isSame = ([peer, offset]: [string, number]): boolean => offset === this.offsetOf(peer);
    return server === this.server && offsets.size === this.offsets.size && [...offsets].every(isSame);
  }

  offsetOf(peer: string): number {
    return this.offsets.get(peer) ?? 0;
  }

  shown<R extends AnyRecord>(record: R): R {
    if (this.isPlain) return record;
    const [own, server] = [this.offsetOf(record.peer), this.offsetOf(this.server)];
    const moved = shifted(record, { tick: own, endTick: own });
    if (record.type !== "move") return moved;
    // Only the server knows when a move arrived and ran, so those ticks are on its clock.
    const fields = record.fields && {
      fields: shifted(record.fields, { sentTick: own, resentTick: own, ranTick: server }),
    };
    return { ...shifted(moved, { arrivedTick: server }), ...fields };
  }

  /** The same for something that points to a record, and has ticks of that record's peer under the keys. */
  shownAbout<T extends { record: { peer: string; tick: number } }>(item: T, keys: readonly (keyof T & string)[]): T {
    const offset = this.offsetOf(item.record.peer);
    const moved = shifted(item, Object.fromEntries(keys.map((key) => [key, offset])));
    return { ...moved, record: shifted(item.record, { tick: offset }) };
  }

  /** Shown ticks on the peer's own clock. */
  own(peer: string, { from, to }: TickRange): TickRange {
    return { from: from - this.offsetOf(peer), to: to - this.offsetOf(peer) };
  }

  /** What to ask the service for to get every peer's records of these shown ticks: ranges that are apart, in order. */
  ownRanges({ from, to }: TickRange): TickRange[] {
    const ranges: TickRange[] = [];
    for (const offset of [...new Set([0, ...this.offsets.values()])].sort((a, b) => b - a)) {
      const last = ranges.at(-1);
      if (last && from - offset <= last.to + 1) ranges[ranges.length - 1] = { from: last.from, to: to - offset };
      else ranges.push({ from: from - offset, to: to - offset });
    }
    return ranges;
  }

  /** The session's shown ticks. Until its peers' own are known, as many as it may have. */
  bounds(stored: TickRange, peers: readonly PeerTicks[]): TickRange {
    if (this.isPlain) return stored;
    const known = peers.flatMap(({ name, firstTick, lastTick }) =>
      firstTick === null || lastTick === null ? [] : [firstTick, lastTick].map((tick) => tick + this.offsetOf(name)),
    );
    const possible = [0, ...this.offsets.values()].flatMap((offset) => [stored.from + offset, stored.to + offset]);
    const ends = known.length > 0 ? known : possible;
    return { from: Math.min(...ends), to: Math.max(...ends) };
  }
}

function shifted<T extends object>(holder: T, offsets: Readonly<Record<string, number>>): T {
  const copy = { ...holder } as Record<string, unknown>;
  for (const [key, offset] of Object.entries(offsets)) if (typeof copy[key] === "number") copy[key] += offset;
  return copy as T;
}
