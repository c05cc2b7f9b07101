import { type RefObject, useEffect, useRef } from "react";
import { cancelChore, isInFrame, whenThereIsTime } from "../core/chores";
import type { Point } from "../core/marks";
import { redrawOn, type Size } from "../core/redraw";
import { type Source, watch } from "../core/signal";

const FONT = '11px "Inter Variable", system-ui, sans-serif';

type Draw = (context: CanvasRenderingContext2D, width: number, height: number) => void;

const NO_NEWS: readonly Source[] = [];

/**
 * A canvas that is drawn again when a source changes and, when there is time, after `draw` or one of `news` has. It is
 * drawn only while it is on screen.
 */
export function useCanvas(
  sources: readonly Source[],
  draw: Draw,
  news: readonly Source[] = NO_NEWS,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const newestDraw = useRef(draw);
  const redrawing = useRef<() => void>(undefined);
  // Starting afresh for each `draw` would cancel the waiting frame, and on a busy page none would ever come.
  useEffect(() => {
    newestDraw.current = draw;
    if (redrawing.current) whenThereIsTime(redrawing.current);
  }, [draw]);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    let onScreen = false;
    const paintNow = (): void => void (onScreen && paint(canvas, redraw.size(), newestDraw.current));
    const redraw = redrawOn(canvas, sources, paintNow);
    const catchUp = (): void => (isInFrame() ? paintNow() : redraw.request());
    redrawing.current = catchUp;
    const unwatch = watch(news, () => whenThereIsTime(catchUp));
    const sightings = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? false;
      redraw.request();
    });
    sightings.observe(canvas);
    return () => {
      unwatch();
      cancelChore(catchUp);
      redraw.stop();
      sightings.disconnect();
    };
  }, [sources, news]);
  return ref;
}

function paint(canvas: HTMLCanvasElement, { width, height }: Size, draw: Draw): void {
  const context = canvas.getContext("2d");
  if (!context || width === 0) return;
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  // Setting a size makes a new buffer even when it is the same size.
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = FONT;
  context.textBaseline = "middle";
  draw(context, width, height);
}

export function stroke(
  context: CanvasRenderingContext2D,
  color: string,
  width: number,
  points: readonly Point[],
): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** The text, cut with an ellipsis where it is wider than `width`. */
export function shorten(context: CanvasRenderingContext2D, text: string, width: number): string {
  const share = width / context.measureText(text).width;
  return share >= 1 ? text : `${text.slice(0, Math.max(1, Math.floor(text.length * share) - 1))}…`;
}

export type Glyph = "diamond" | "triangle" | "square" | "cross" | "ring" | "dot";

const DIAMOND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const TRIANGLE = [
  [-1, -0.8],
  [1, -0.8],
  [0, 1],
] as const;
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const CROSS = [
  [-1, -1],
  [1, 1],
  [0, 0],
  [1, -1],
  [-1, 1],
] as const;

/** A small sign whose shape, and not only its colour, says what it is. */
export function drawGlyph(
  context: CanvasRenderingContext2D,
  glyph: Glyph,
  at: Point,
  size: number,
  color: string,
): void {
  const { x, y } = at;
  const corners = {
    diamond: DIAMOND,
    triangle: TRIANGLE,
    square: SQUARE,
    cross: CROSS,
    ring: undefined,
    dot: undefined,
  }[glyph];
  context.beginPath();
  for (const [dx, dy] of corners ?? []) context.lineTo(x + dx * size, y + dy * size);
  if (!corners) context.arc(x, y, size, 0, 2 * Math.PI);
  if (glyph !== "cross" && glyph !== "ring") {
    context.fillStyle = color;
    context.fill();
  } else {
    context.strokeStyle = color;
    context.lineWidth = glyph === "cross" ? 2 : 1.5;
    context.stroke();
  }
}
