import { COLORS } from "../../core/colors";
import type { Preview } from "./preview";

export const SOFT_COLOR = "#4f8fe8";
export const HARD_COLOR = "#8a919e";

/** A way of pointing out vertices. Each has a shape as well as a colour. */
export interface Mark {
  label: string;
  color: string;
  /** SVG path data, stroked in a square of `MARK_BOX`. */
  path: string;
  /** In pixels. */
  size: number;
  of(preview: Preview): ReadonlySet<number>;
}

export const MARK_BOX = 16;
export const MARK_STROKE = 2.5;

/** Later ones are drawn over earlier ones. */
export const MARKS: readonly Mark[] = [
  { label: "On the seam", color: COLORS.hit, path: "M8 4a4 4 0 1 0 .01 0", size: 11, of: ({ seam }) => seam },
  { label: "Added", color: COLORS.good, path: "M8 1v14M1 8h14", size: 16, of: ({ added }) => added },
  { label: "Removed", color: COLORS.selected, path: "M2 2h12v12H2z", size: 18, of: ({ removed }) => removed },
  {
    label: "Would stretch",
    color: COLORS.bad,
    path: "M2 2l12 12M14 2L2 14",
    size: 14,
    of: ({ stretching }) => stretching,
  },
];
