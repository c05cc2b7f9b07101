import { around, atTick, clamp, contains, inBlocks, intersection, lengthOf, type TickRange } from "../core/range";
import type { RecordType } from "../records/types";

/** A request brings about this much at most, so that the playhead never waits long behind one. */
const STEP_WEIGHT = 5e6;
/** A quiet stretch says little about the rest of a session, so a feed widens by at most this factor a request. */
const MAX_GROWTH = 16;

export interface Demand {
  range: TickRange;
  /** When the range is too heavy to hold, the part round this tick is. */
  focus: number;
  bounds: TickRange;
  tickRate: number;
}

export interface Coverage {
  readonly loaded: TickRange | undefined;
  /** False while the rest is left out for want of room. */
  readonly fits: boolean;
}

/** Keeps one range of some record types loaded, or as much of it as fits its share of the cache. */
export class Feed implements Coverage {
  loaded: TickRange | undefined;
  chunks: ReadonlySet<number> = new Set();
  /** True when the store may have gained records in the loaded range. */
  stale = false;
  fits = true;
  private weightPerTick = 0;

  constructor(
    readonly types: readonly RecordType[],
    readonly share: number,
    private readonly stepWeight = STEP_WEIGHT,
  ) {}

  has(range: TickRange): boolean {
    return this.loaded !== undefined && contains(this.loaded, range);
  }

  /** The range to ask for next, or nothing when the feed is content. */
  next({ range, focus, bounds, tickRate }: Demand): TickRange | undefined {
    const wanted = intersection(range, bounds);
    const second = Math.ceil(tickRate);
    const affordable = Math.max(second, Math.floor(this.share / this.weightPerTick));
    const goal = around(wanted, focus, affordable);
    // The first seconds overstate the weight of a tick, as they come with all that holds from before them.
    const isFilling = this.weightPerTick * (this.loaded ? lengthOf(this.loaded) : 0) < this.share / 2;
    this.fits = lengthOf(wanted) <= affordable || (isFilling && !this.has(goal));
    if (lengthOf(goal) === 0 || (this.has(goal) && !this.stale)) return undefined;

    const kept = this.loaded ? lengthOf(intersection(this.loaded, goal)) : 0;
    const step = Math.min(kept * MAX_GROWTH, Math.floor(this.stepWeight / this.weightPerTick));
    // With nothing kept, as after a jump, one second comes first and so comes quickly.
    const widened =
      kept === 0 ? atTick(clamp(focus, goal.from, goal.to)) : around(goal, focus, kept + Math.max(step, second));
    // Whole seconds, so that a moving playhead asks once a second and not once a frame.
    return intersection(inBlocks(widened, second), bounds);
  }

  /** What the range would weigh, if it is like what is loaded. */
  estimate(range: TickRange): number {
    return this.weightPerTick * lengthOf(range);
  }

  settle(range: TickRange, chunks: Iterable<number>, weight: number): void {
    this.loaded = range;
    this.chunks = new Set(chunks);
    this.weightPerTick = weight / lengthOf(range);
  }
}
