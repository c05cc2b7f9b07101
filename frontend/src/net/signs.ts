import { COLORS } from "../core/colors";
import type { Point } from "../core/marks";
import { isLost, TRAIT } from "../records/moves";
import { drawGlyph, type Glyph } from "../timeline/canvas";

/** How the moves lane marks a fate that deserves a look. */
export interface Sign {
  word: string;
  color: string;
  glyph: Glyph;
  size: number;
  /** How far down the lane it is. Each has its own height, as a loss and its correction are neighbours. */
  share: number;
  fits(traits: number): boolean;
}

const has = (trait: number) => (traits: number) => (traits & trait) !== 0;

export const LOST: Sign = { word: "lost", color: COLORS.bad, glyph: "cross", size: 3.5, share: 0.26, fits: isLost };
export const RESENT: Sign = {
  word: "resent",
  color: COLORS.accent,
  glyph: "triangle",
  size: 4,
  share: 0.45,
  fits: has(TRAIT.resent),
};
export const UNANSWERED: Sign = {
  word: "unanswered",
  color: COLORS.muted,
  glyph: "ring",
  size: 2.5,
  share: 0.63,
  fits: has(TRAIT.unanswered),
};
const CORRECTED: Sign = {
  word: "corrected",
  color: COLORS.warning,
  glyph: "diamond",
  size: 5.5,
  share: 0.84,
  fits: has(TRAIT.corrected),
};

/** Each outranks those before it. */
export const SIGNS: readonly Sign[] = [UNANSWERED, RESENT, LOST, CORRECTED];

export const PLAIN_COLOR = "#49525f";
export const COMBINED_COLOR = "#57c2b4";
export const COMBINED_HEIGHT = 3;

export function drawSign(context: CanvasRenderingContext2D, sign: Sign, at: Point, maxSize = sign.size): void {
  drawGlyph(context, sign.glyph, at, Math.min(sign.size, maxSize), sign.color);
}
