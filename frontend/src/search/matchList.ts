import type { Match, MatchPage } from "../api/findings";
import type { TimeMark } from "../core/markSets";

/** A match as it is listed and marked. A run of states grows while later pages go on with it. */
export class Listed implements TimeMark {
  readonly tick: number;
  endTick: number;

  constructor(readonly match: Match) {
    this.tick = match.record.tick;
    this.endTick = match.lastTick;
  }

  get title(): string {
    const { name, type, entity } = this.match.record;
    return name ?? (type === "state" ? entity : null) ?? type;
  }

  get label(): string {
    return [this.title, this.match.values].filter(Boolean).join(": ");
  }
}

/** The matches so far, in tick order. */
export class MatchList {
  items: readonly Listed[] = [];
  private openRuns = new Map<string, Listed>();

  add(page: MatchPage): void {
    const open = new Map<string, Listed>();
    const added: Listed[] = [];
    for (const match of page.items) {
      const whose = JSON.stringify([match.record.peer, match.record.entity]);
      const earlier = match.joinsEarlier ? this.openRuns.get(whose) : undefined;
      const item = earlier ?? new Listed(match);
      if (earlier) earlier.endTick = match.lastTick;
      else added.push(item);
      if (match.joinsLater) open.set(whose, item);
    }
    this.openRuns = open;
    // Pages come in the order of the peers' own ticks, which offsets may change.
    this.items = this.items.concat(added).sort((a, b) => a.tick - b.tick);
  }
}

/** The match after or before the chosen one or, when the playhead has left that, the playhead. It wraps round. */
export function neighbourOf(items: readonly Listed[], chosen: number, tick: number, step: 1 | -1): number {
  if (items[chosen]?.tick === tick) return (chosen + step + items.length) % items.length;
  const index = step > 0 ? items.findIndex((it) => it.tick >= tick) : items.findLastIndex((it) => it.tick <= tick);
  return index >= 0 || step > 0 ? Math.max(index, 0) : items.length - 1;
}
