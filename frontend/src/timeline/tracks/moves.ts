import { COLORS } from "../../core/colors";
import type { Point } from "../../core/marks";
import type { MoveRecord } from "../../records/types";
import { drawGlyph, type Glyph, stroke } from "../canvas";
import type { Paint, TrackSource } from "../track";

interface Style {
  color: string;
  glyph: Glyph;
  size: number;
  /** How far along the line the sign is. Each kind has its own height, as a loss and its correction are neighbours. */
  share: number;
  rank: number;
}

/** The outcomes that deserve a look. Any other move is a plain line. */
const STYLES: Readonly<Record<string, Style>> = {
  unanswered: { color: COLORS.muted, glyph: "ring", size: 2.5, share: 0.5, rank: 1 },
  lost: { color: COLORS.bad, glyph: "cross", size: 3.5, share: 0.22, rank: 2 },
  corrected: { color: COLORS.warning, glyph: "diamond", size: 6, share: 0.78, rank: 2 },
};

const PLAIN_COLOR = "#49525f";
const MIN_LINE_GAP = 5;
const EDGE = 2;

/** A lane for each client that sends an entity's moves. A move leaves at the top and arrives at the bottom. */
export const moveTracks: TrackSource = ({ viewer, entity }) =>
  viewer.cache.streams("move", { entity }).map(({ peer }) => ({
    id: `moves/${peer}`,
    label: "moves",
    peer,
    hint: "Each move from sent (top) to arrived (bottom): ✕ lost, ◆ corrected, ○ unanswered",
    height: 44,
    reads: "move",
    draw(paint) {
      // A move sent before the window may arrive inside it.
      const ticks = { from: paint.axis.ticks.from - viewer.tickRate, to: paint.axis.ticks.to };
      drawLane(paint, viewer.cache.range("move", ticks, { peer, entity }));
    },
  }));

function drawLane(paint: Paint, moves: readonly MoveRecord[]): void {
  // Lines closer together than this would be a grey block, so only every nth plain move is drawn.
  const stride = Math.ceil(MIN_LINE_GAP / paint.axis.pixelsPerTick);
  const notable = (move: MoveRecord): boolean => styleOf(move) !== undefined || paint.isSelected(move);
  for (const move of moves) if (!notable(move) && move.tick % stride === 0) drawMove(paint, move);
  const rankOf = (move: MoveRecord): number => (paint.isSelected(move) ? Infinity : (styleOf(move)?.rank ?? 0));
  for (const move of moves.filter(notable).sort((a, b) => rankOf(a) - rankOf(b))) drawMove(paint, move);
}

function styleOf(move: MoveRecord): Style | undefined {
  return STYLES[move.outcome ?? ""];
}

function drawMove(paint: Paint, move: MoveRecord): void {
  const { context, axis, height, marks } = paint;
  const style = styleOf(move);
  const selected = paint.isSelected(move);
  const sent = { x: axis.centre(move.tick), y: EDGE };
  const along = (share: number): Point => ({
    x: sent.x + share * (axis.centre(move.arrivedTick ?? move.tick) - sent.x),
    y: EDGE + share * (height - 2 * EDGE),
  });
  const sign = along(style?.share ?? 0.25);
  const end = move.arrivedTick == null ? sign : along(1);
  const color = style && style.rank > 1 ? style.color : PLAIN_COLOR;
  stroke(context, selected ? COLORS.selected : color, selected ? 2 : 1, [sent, end]);
  marks.push({ from: sent, to: end, reach: 5, rank: 0, target: move });
  if (!style) return;
  drawGlyph(context, "dot", sign, style.size + 1.5, COLORS.background);
  drawGlyph(context, style.glyph, sign, style.size, style.color);
  if (selected) drawGlyph(context, "ring", sign, style.size + 3, COLORS.selected);
  marks.push({ from: sign, to: sign, reach: style.size + 5, rank: style.rank, target: move });
}
