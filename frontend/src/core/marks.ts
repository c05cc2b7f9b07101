import { clamp } from "./range";

export interface Point {
  x: number;
  y: number;
}

/** Something on screen that can be pointed at: all that is within `reach` pixels of a segment. */
export interface Mark<T> {
  from: Point;
  to: Point;
  reach: number;
  /** A mark of higher rank wins over a nearer one, so that a rare mark is easy to hit among common ones. */
  rank: number;
  target: T;
}

/** The targets under a point, best first, each once. */
export function targetsAt<T>(marks: readonly Mark<T>[], point: Point): T[] {
  const near = marks
    .map((mark) => ({ mark, distance: distanceToSegment(point, mark.from, mark.to) }))
    .filter(({ mark, distance }) => distance <= mark.reach)
    .sort((a, b) => b.mark.rank - a.mark.rank || a.distance - b.distance);
  return [...new Set(near.map(({ mark }) => mark.target))];
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(from.x + along * dx - point.x, from.y + along * dy - point.y);
}
