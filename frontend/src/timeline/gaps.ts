import { COLORS } from "../core/colors";
import { intersection, lengthOf, type TickRange } from "../core/range";
import type { Viewer } from "../core/viewer";
import type { Coverage } from "../data/feed";
import { type Gap, LOADING, stepFor } from "../data/series";
import { NO_ENTITY } from "../records/types";
import { seriesOf } from "./plots/source";
import type { Paint, RecordSet } from "./track";

const TOO_MUCH = "Too much to hold at once: move the playhead here";
const STRIPE_GAP = 10;

/** The visible ticks of the session that are not loaded. */
export function gapsOf({ loaded, fits }: Coverage, visible: TickRange, bounds: TickRange): Gap[] {
  const shown = intersection(visible, bounds);
  const sides = loaded
    ? [
        intersection(shown, { from: -Infinity, to: loaded.from - 1 }),
        intersection(shown, { from: loaded.to + 1, to: Infinity }),
      ]
    : [shown];
  return sides.filter((side) => lengthOf(side) > 0).map((side) => ({ ...side, note: fits ? LOADING : TOO_MUCH }));
}

type Surface = Pick<Paint, "context" | "axis" | "height">;

/** Hatches ticks whose records are not loaded, so that an empty stretch always means that nothing happened. */
export function shade(surface: Surface, gap: Gap): void {
  const { context, height } = surface;
  const { left, right } = clear(surface, gap);
  context.save();
  context.beginPath();
  context.rect(left, 0, right - left, height);
  context.clip();
  context.beginPath();
  for (let x = Math.floor((left - height) / STRIPE_GAP) * STRIPE_GAP; x < right; x += STRIPE_GAP) {
    context.moveTo(x, height);
    context.lineTo(x + height, 0);
  }
  context.strokeStyle = COLORS.grid;
  context.lineWidth = 2;
  context.stroke();
  context.fillStyle = COLORS.muted;
  context.textAlign = "center";
  if (right - left > context.measureText(gap.note).width + 20)
    context.fillText(gap.note, (left + right) / 2, height / 2);
  context.restore();
}

/** Where a track's records will not fit in the page, bars of how many the service counts. */
export function fillGap(surface: Surface, gap: Gap, source: Viewer, records: RecordSet | undefined): void {
  if (gap.note !== TOO_MUCH || !records || records.entity === NO_ENTITY) {
    shade(surface, gap);
    return;
  }
  const { context, axis, height } = surface;
  const { types, entity, peer, where } = records;
  const query = { type: types[0], path: "tick", entity, peers: peer === undefined ? [] : [peer], where };
  const { pieces, gaps } = seriesOf(source).read(query, gap, stepFor(1 / axis.pixelsPerTick));
  const counts = new Map<number, number>();
  for (const { from, to, peers } of pieces) {
    for (const { tick, count } of peers.flatMap(({ buckets }) => buckets)) {
      const x = 2 * Math.floor(axis.centre(tick) / 2);
      if (from <= tick && tick <= to) counts.set(x, (counts.get(x) ?? 0) + count);
    }
  }
  const most = Math.max(...counts.values());
  clear(surface, gap);
  context.fillStyle = COLORS.quiet;
  for (const [x, count] of counts) context.fillRect(x, height - 2, 1.5, -2 - ((height - 6) * count) / most);
  for (const rest of gaps) shade(surface, rest);
}

function clear({ context, axis, height }: Surface, { from, to }: Gap): { left: number; right: number } {
  const [left, right] = [Math.max(axis.left(from), 0), Math.min(axis.left(to + 1), axis.width)];
  context.clearRect(left, 0, right - left, height);
  return { left, right };
}
