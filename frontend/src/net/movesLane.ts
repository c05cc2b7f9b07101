import { COLORS } from "../core/colors";
import type { Point } from "../core/marks";
import { contains, intersection, lengthOf } from "../core/range";
import type { Viewer } from "../core/viewer";
import { MAX_DETAILED_TICKS } from "../data/loader";
import { isLost, sentTickOf, TRAIT, traitsOf } from "../records/moves";
import { asNumber, type MoveRecord } from "../records/types";
import type { Axis } from "../timeline/axis";
import { drawGlyph, stroke } from "../timeline/canvas";
import { gapsOf } from "../timeline/gaps";
import type { Paint, Track, TrackSource } from "../timeline/track";
import { describeColumn, drawDensity } from "./density";
import { COMBINED_COLOR, COMBINED_HEIGHT, drawSign, LOST, PLAIN_COLOR, RESENT, SIGNS, UNANSWERED } from "./signs";

/** With fewer pixels a tick than this, the lane shows density. */
const MIN_DETAIL = 1;
const MIN_LINE_GAP = 5;
const TOP = 3;

/** A lane for each client that sends an entity's moves. A move leaves at the top and arrives at the bottom. */
export const moveTracks: TrackSource = ({ viewer, entity }) =>
  viewer.cache.streams("move", { entity }).map(({ peer }) => movesLane(viewer, peer, entity));

function movesLane(viewer: Viewer, peer: string, entity: string): Track {
  const { cache, loader } = viewer;
  const table = () => loader.moveDigests().table(peer, entity);
  let dense: Axis | undefined;
  return {
    id: `moves/${peer}`,
    label: "moves",
    peer,
    hint: "Each move from sent (top) to arrived (bottom). Zoomed out, how many there were of each kind",
    height: 48,
    reads: "move",
    records: { types: ["move"], peer, entity },
    gaps: (axis) => gapsOf(dense ? loader.moveDigests().feed : loader.coverage("move"), axis.ticks, viewer.bounds),
    draw(paint) {
      loader.wantMoves(paint.axis.pixelsPerTick >= MIN_DETAIL);
      dense = showsEachMove(viewer, paint.axis) ? undefined : paint.axis;
      // A move sent before the window may arrive inside it.
      const ticks = { from: paint.axis.ticks.from - viewer.tickRate, to: paint.axis.ticks.to };
      if (dense) drawDensity(paint, table(), { peer, entity }, viewer.selection.get());
      else drawMoves(paint, cache.range("move", ticks, { peer, entity }));
    },
    readout: (tick) => dense && describeColumn(table(), dense, tick),
  };
}

function showsEachMove({ loader, bounds }: Viewer, axis: Axis): boolean {
  const { loaded, fits } = loader.coverage("move");
  const isHeld = loaded !== undefined && contains(loaded, intersection(axis.ticks, bounds));
  return axis.pixelsPerTick >= MIN_DETAIL && (isHeld || (fits && lengthOf(axis.ticks) <= MAX_DETAILED_TICKS));
}

function drawMoves(paint: Paint, moves: readonly MoveRecord[]): void {
  const signed = (move: MoveRecord): boolean => topSign(move) >= 0;
  let lastLine = -Infinity;
  for (const move of moves) {
    if (traitsOf(move) & TRAIT.combined) drawCombined(paint, move);
    const path = pathOf(paint, move);
    markPath(paint, move, path);
    // Lines closer together than this would be a grey block.
    const x = paint.axis.centre(sentTickOf(move));
    const hasRoom = x - lastLine >= MIN_LINE_GAP || (x === lastLine && paint.axis.pixelsPerTick >= MIN_LINE_GAP);
    if (signed(move) || !hasRoom) continue;
    stroke(paint.context, PLAIN_COLOR, 1, path);
    lastLine = x;
  }
  const notable = moves.filter((move) => signed(move) || paint.isSelected(move));
  const rankOf = (move: MoveRecord): number => (paint.isSelected(move) ? SIGNS.length : topSign(move));
  for (const move of notable.toSorted((a, b) => rankOf(a) - rankOf(b))) drawPath(paint, move);
  drawSigns(paint, notable);
}

/** Its place in `SIGNS`, or -1 for a plain move. */
function topSign(move: MoveRecord): number {
  return SIGNS.findLastIndex((sign) => sign.fits(traitsOf(move)));
}

function drawSigns(paint: Paint, moves: readonly MoveRecord[]): void {
  const { context, marks } = paint;
  const signs = SIGNS.flatMap((sign, rank) =>
    moves
      .filter((move) => sign.fits(traitsOf(move)))
      .map((move) => ({ sign, rank, move, at: signPlace(paint, move, sign.share) })),
  );
  // All the backings come first, so that in a run of signs none eats its neighbour.
  for (const { sign, at } of signs) drawGlyph(context, "dot", at, sign.size + 1, COLORS.background);
  for (const { sign, rank, move, at } of signs) {
    drawSign(context, sign, at);
    marks.push({ from: at, to: at, reach: sign.size + 4, rank: rank + 1, target: move });
  }
  const selected = signs.findLast(({ move }) => paint.isSelected(move));
  if (selected) drawGlyph(context, "ring", selected.at, selected.sign.size + 3, COLORS.selected);
}

/** A bar along the top joins the moves of one entry. */
function drawCombined({ context, axis }: Paint, move: MoveRecord): void {
  const isLast = move.fields?.entrySeq === move.seq;
  const gap = isLast ? Math.max(1, axis.pixelsPerTick / 3) : 0;
  context.fillStyle = COMBINED_COLOR;
  context.fillRect(axis.left(move.tick), 0, axis.pixelsPerTick - gap, COMBINED_HEIGHT);
}

/** Where the packet that carried the move is, `share` of the way down. A lost one goes straight down. */
function signPlace({ axis, height }: Paint, move: MoveRecord, share: number): Point {
  const left = asNumber(move.fields?.resentTick) ?? sentTickOf(move);
  const from = move.arrivedTick == null ? move.tick : left;
  return { x: axis.centre(from + share * ((move.arrivedTick ?? from) - from)), y: TOP + share * (height - TOP - 1) };
}

/** A held move runs along the top to the packet that takes it. A resent one runs on to the packet that got through. */
function pathOf(paint: Paint, move: MoveRecord): Point[] {
  const made = { x: paint.axis.centre(move.tick), y: TOP };
  if (move.arrivedTick == null) return [made, signPlace(paint, move, isLost(traitsOf(move)) ? LOST.share : 0.15)];
  return [made, signPlace(paint, move, 0.1), signPlace(paint, move, 1)];
}

function markPath({ marks }: Paint, move: MoveRecord, path: readonly Point[]): void {
  path.slice(1).forEach((to, index) => {
    marks.push({ from: path[index] ?? to, to, reach: 5, rank: 0, target: move });
  });
}

function drawPath(paint: Paint, move: MoveRecord): void {
  const traits = traitsOf(move);
  const sign = SIGNS[topSign(move)];
  const selected = paint.isSelected(move);
  const color = sign === undefined || sign === UNANSWERED ? PLAIN_COLOR : sign.color;
  paint.context.setLineDash(RESENT.fits(traits) ? [3, 2] : []);
  stroke(paint.context, selected ? COLORS.selected : color, selected ? 2 : 1, pathOf(paint, move));
  paint.context.setLineDash([]);
}
