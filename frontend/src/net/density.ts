import { MathUtils } from "three";
import { COLORS } from "../core/colors";
import type { TickRange } from "../core/range";
import { rowAt, type Table } from "../data/digest";
import type { Description } from "../records/describe";
import { plural } from "../records/format";
import { TRAIT } from "../records/moves";
import type { AnyRecord, MoveRecord } from "../records/types";
import type { Axis } from "../timeline/axis";
import type { Paint } from "../timeline/track";
import { COMBINED_COLOR, COMBINED_HEIGHT, drawSign, SIGNS, type Sign } from "./signs";

const COLUMN_PIXELS = 3;
/** A kind that is in more of the columns than this is drawn as bars, as its signs would run together. */
const CROWDED = 0.2;
const SIGN_SIZE = { least: 2.5, most: 4.5 };
const BAR = { least: 2, most: 9 };
const MOVES_COLOR = "#252b35";

/** The moves of some ticks, counted. */
export interface Column extends TickRange {
  moves: number;
  combined: number;
  /** The ticks of the moves that have each of `SIGNS`. */
  signed: number[][];
}

export function countMoves({ ticks, channels }: Table, range: TickRange): Column {
  const column: Column = { ...range, moves: 0, combined: 0, signed: SIGNS.map(() => []) };
  for (let row = rowAt(ticks, range.from), end = rowAt(ticks, range.to + 1); row < end; row++) {
    const traits = channels.traits?.[row] ?? 0;
    column.moves++;
    if (traits & TRAIT.combined) column.combined++;
    SIGNS.forEach((sign, index) => {
      if (sign.fits(traits)) column.signed[index]?.push(ticks[row] ?? 0);
    });
  }
  return column;
}

/** Columns begin on multiples of their length, so that they hold still while the window pans. */
function columnAt(axis: Axis, tick: number): TickRange {
  const length = Math.ceil(COLUMN_PIXELS / axis.pixelsPerTick);
  const from = Math.floor(tick / length) * length;
  return { from, to: from + length - 1 };
}

type Sender = Required<Pick<MoveRecord, "peer" | "entity">>;

/** Grey for the share of ticks that have a move, and a row for each kind of sign, larger where there are more. */
export function drawDensity(paint: Paint, table: Table, sender: Sender, selected: AnyRecord | undefined): void {
  const { context, axis, height } = paint;
  const columns: Column[] = [];
  for (let at = columnAt(axis, axis.ticks.from); at.from <= axis.ticks.to; at = columnAt(axis, at.to + 1)) {
    columns.push(countMoves(table, at));
  }
  for (const { from, to, moves, combined } of columns) {
    const [left, right] = [Math.round(axis.left(from)), Math.round(axis.left(to + 1))];
    context.fillStyle = MOVES_COLOR;
    context.fillRect(left, height, right - left, (-height * moves) / (to - from + 1));
    context.fillStyle = COMBINED_COLOR;
    context.fillRect(left, 0, right - left, (COMBINED_HEIGHT * combined) / (moves || 1));
  }
  for (const sign of SIGNS) drawRow(paint, columns, sign, sender);
  if (selected?.type === "move" && selected.peer === sender.peer && selected.entity === sender.entity) {
    context.fillStyle = COLORS.selected;
    context.fillRect(axis.centre(selected.tick) - 1, 0, 2, height);
  }
}

function drawRow({ context, axis, height, marks }: Paint, columns: Column[], sign: Sign, sender: Sender): void {
  const kind = SIGNS.indexOf(sign);
  const y = sign.share * height + 1;
  const counts = columns.map((column) => column.signed[kind]?.length ?? 0);
  const most = Math.max(...counts);
  const isCrowded = counts.filter((count) => count > 0).length > CROWDED * columns.length;
  for (const column of columns) {
    const [tick, ...others] = column.signed[kind] ?? [];
    if (tick === undefined) continue;
    const at = { x: axis.centre(tick), y };
    const share = most > 1 ? others.length / (most - 1) : 0.5;
    const bar = MathUtils.lerp(BAR.least, BAR.most, share);
    context.fillStyle = sign.color;
    if (isCrowded) context.fillRect(Math.round(axis.left(column.from)), y - bar / 2, COLUMN_PIXELS - 1, bar);
    else drawSign(context, sign, at, MathUtils.lerp(SIGN_SIZE.least, SIGN_SIZE.most, share));
    marks.push({ from: at, to: at, reach: 5, rank: 1, target: { type: "move", tick, ...sender, outcome: sign.word } });
  }
}

export function describeColumn(table: Table, axis: Axis, tick: number): Description {
  const { from, to, moves, combined, signed } = countMoves(table, columnAt(axis, tick));
  const kinds = SIGNS.map(({ word }, index) => ({ word, count: signed[index]?.length })).toReversed();
  const counted = [...kinds, { word: "combined", count: combined }].filter(({ count }) => count);
  return {
    title: `${plural(moves, "move")} in ticks ${from} to ${to}`,
    detail: [...counted.map(({ word, count }) => `${count} ${word}`), "zoom in to see each"].join(" · "),
  };
}
