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
const IN_FLIGHT_SHARE = 0.25;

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
  // Lines closer together than this would be a grey block, so only one plain move of every few ticks is drawn.
  const stride = Math.ceil(MIN_LINE_GAP / paint.axis.pixelsPerTick);
  const plain = new Map(moves.filter((move) => !styleOf(move)).map((move) => [Math.floor(move.tick / stride), move]));
  const notable = moves.filter((move) => styleOf(move) || paint.isSelected(move));
  for (const move of [...plain.values(), ...notable]) drawLine(paint, move);

  const signs = notable.flatMap((move) => {
    const style = styleOf(move);
    return style ? [{ move, style, at: along(paint, move, style.share) }] : [];
  });
  // All the backings come first, so that a run of signs merges into a bar and none eats its neighbour.
  for (const { at, style } of signs) drawGlyph(paint.context, "dot", at, style.size + 1.5, COLORS.background);
  for (const { move, at, style } of signs.sort((a, b) => a.style.rank - b.style.rank)) {
    drawGlyph(paint.context, style.glyph, at, style.size, style.color);
    paint.marks.push({ from: at, to: at, reach: style.size + 5, rank: style.rank, target: move });
  }
  const selected = signs.find(({ move }) => paint.isSelected(move));
  if (selected) drawGlyph(paint.context, "ring", selected.at, selected.style.size + 3, COLORS.selected);
}

function styleOf(move: MoveRecord): Style | undefined {
  return STYLES[move.outcome ?? ""];
}

/** The point `share` of the way from sent to arrived. A move that has not arrived goes straight down. */
function along({ axis, height }: Paint, move: MoveRecord, share: number): Point {
  const flight = (move.arrivedTick ?? move.tick) - move.tick;
  return { x: axis.centre(move.tick + share * flight), y: EDGE + share * (height - 2 * EDGE) };
}

function drawLine(paint: Paint, move: MoveRecord): void {
  const style = styleOf(move);
  const selected = paint.isSelected(move);
  const from = along(paint, move, 0);
  const to = along(paint, move, move.arrivedTick == null ? (style?.share ?? IN_FLIGHT_SHARE) : 1);
  const color = style && style.rank > 1 ? style.color : PLAIN_COLOR;
  stroke(paint.context, selected ? COLORS.selected : color, selected ? 2 : 1, [from, to]);
  paint.marks.push({ from, to, reach: 5, rank: 0, target: move });
}
