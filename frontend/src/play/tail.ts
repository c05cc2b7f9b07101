import { boundsOf } from "../api/sessions";
import { decodeChunk } from "../chunk/decode";
import { typeOf } from "../chunk/header";
import { atTick } from "../core/range";
import type { Viewer } from "../core/viewer";
import { SECONDS_BEHIND } from "../data/loader";
import { packChunk } from "../data/pack";
import type { RecordType } from "../records/types";

/** Above the id of any stored chunk, so that these completions apply last. */
const FIRST_ID = 2 ** 52;
const INT_BYTES = 4;

interface Lent {
  id: number;
  type: RecordType;
  tick: number;
}

/** Lends the cache each tick's records as they are made, and takes them back once the stored ones have come. */
export class Tail {
  private lent: Lent[] = [];
  private nextId = FIRST_ID;
  private isAdding = false;

  constructor(private readonly viewer: Viewer) {}

  /** Takes a binary message of the game's socket, and gives its tick. */
  add(message: ArrayBuffer): number {
    const view = new DataView(message);
    const tick = view.getInt32(0);
    this.isAdding = true;
    for (let at = INT_BYTES; at < message.byteLength; at += INT_BYTES + view.getInt32(at)) {
      const bytes = new Uint8Array(message, at + INT_BYTES, view.getInt32(at));
      const chunk = { id: this.nextId++, type: typeOf(bytes) as RecordType, tick };
      this.viewer.cache.add(packChunk(chunk.id, chunk.type, decodeChunk(bytes).rows));
      this.lent.push(chunk);
    }
    this.isAdding = false;
    this.viewer.cache.touch();
    this.trim();
    return tick;
  }

  /** Call when the store or the cache may have gained ticks. */
  trim(): void {
    if (this.isAdding) return;
    const { loader, cache, session, isLive, tickRate } = this.viewer;
    const stored = boundsOf(session.get()).to;
    const isNeeded = ({ type, tick }: Lent): boolean =>
      isLive &&
      (tick > stored || (tick > stored - SECONDS_BEHIND * tickRate && !loader.hasFetched(type, atTick(tick))));
    const spare = this.lent.filter((chunk) => !isNeeded(chunk));
    if (spare.length > 0) this.lent = this.lent.filter(isNeeded);
    const [first, last] = [this.lent[0], this.lent.at(-1)];
    cache.lent = first && last && { from: first.tick, to: last.tick };
    if (spare.length > 0) cache.remove(spare.map(({ id }) => id));
  }
}
