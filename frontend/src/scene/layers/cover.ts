import { Vector3 } from "three";
import { type Space, vector } from "../../core/space";
import { addressOf } from "../../data/stream";
import { entriesOf } from "../../records/decision";
import { asVec3, isFields, type ShapeRecord } from "../../records/types";
import type { Frame, Kept } from "../layer";
import { type Ink, Pen } from "../pen";
import { circle } from "../wires";

export const COVER_COLOR = "#4fb3a5";
const STYLES = {
  mid: { color: COVER_COLOR, postCm: 45, rungs: [1] },
  standing: { color: "#9d8cf0", postCm: 150, rungs: [0.85, 1] },
};
/** `lift` keeps lines out of the floor and the wall. */
const SIZES_CM = { lift: 2, slot: 9, head: 9, end: 30, rung: 12 };

/** Cover links. A big level has thousands, so they are drawn once and kept until one comes or goes. */
export function drawCover(frame: Frame, links: readonly ShapeRecord[]): void {
  const { space } = frame.viewer;
  const kept = frame.keep(`cover/${links.map(addressOf)}`, (): Kept & { pen: Pen } => {
    const pen = new Pen(space);
    for (const link of links) drawLink(pen, space, link);
    pen.end();
    return { pen, object: pen.object, dispose: () => pen.dispose() };
  });
  frame.pen.include(kept.pen);
}

interface Sketch {
  pen: Pen;
  space: Space;
  ink: Ink;
}

function drawLink(pen: Pen, space: Space, link: ShapeRecord): void {
  const { type, normal, wallOffset, leftOpen, rightOpen, slots } = link.fields ?? {};
  const style = type === "standing" ? STYLES.standing : STYLES.mid;
  const sketch = { pen, space, ink: { color: style.color, width: 1.5, opacity: 0.75 } };
  const points = (link.points ?? []).map((point) => space.above(point, space.cm(SIZES_CM.lift)));
  const ahead = vector(asVec3(normal)).negate();
  const right = ahead.clone().applyMatrix4(space.upright.clone().transpose());
  right.set(-right.y, right.x, 0).applyMatrix4(space.upright);
  const toWall = typeof wallOffset === "number" ? wallOffset - space.cm(SIZES_CM.lift) : 0;
  const targets = entriesOf(slots).map((slot) => slot.mantleTarget);
  const clickable = { ...sketch.ink, record: link, rank: -1 };
  pen.path(points, clickable);
  for (const [index, slot] of points.entries()) {
    const wall = slot.clone().addScaledVector(ahead, toWall);
    const up = (cm: number): Vector3 => wall.clone().addScaledVector(space.up, space.cm(cm));
    pen.segments(circle(space.cm(SIZES_CM.slot), 0, 8), space.placeBody({ position: slot.toArray() }), sketch.ink);
    pen.path([slot, wall, up(style.postCm)], clickable);
    for (const rung of style.rungs) drawBar(sketch, up(style.postCm * rung), right);
    drawMantleTarget(sketch, wall, ahead, targets[index]);
  }
  drawEnd(sketch, points[0], right.clone().negate(), ahead, leftOpen === true);
  drawEnd(sketch, points.at(-1), right, ahead, rightOpen === true);
}

/** An arrow across the top of the cover. */
function drawMantleTarget(sketch: Sketch, wall: Vector3, ahead: Vector3, target: unknown): void {
  if (!isFields(target) || typeof target.depth !== "number" || typeof target.height !== "number") return;
  drawArrow(sketch, wall.clone().addScaledVector(sketch.space.up, target.height), ahead, target.depth);
}

/** An arrow out of an open end, and a bar across a closed one. */
function drawEnd(sketch: Sketch, slot: Vector3 | undefined, outward: Vector3, ahead: Vector3, open: boolean): void {
  if (!slot) return;
  if (open) drawArrow(sketch, slot, outward, sketch.space.cm(SIZES_CM.end));
  else drawBar(sketch, slot.clone().addScaledVector(outward, sketch.space.cm(SIZES_CM.rung)), ahead);
}

function drawBar({ pen, space, ink }: Sketch, centre: Vector3, along: Vector3): void {
  const half = along.clone().multiplyScalar(space.cm(SIZES_CM.rung));
  pen.line(centre.clone().sub(half), centre.clone().add(half), ink);
}

function drawArrow({ pen, space, ink }: Sketch, from: Vector3, direction: Vector3, length: number): void {
  const head = space.cm(SIZES_CM.head);
  const tip = from.clone().addScaledVector(direction, length);
  const aside = new Vector3().crossVectors(direction, space.up);
  const barb = (side: number): Vector3 =>
    tip
      .clone()
      .addScaledVector(direction, -head)
      .addScaledVector(aside, side * head);
  pen.segments([from, tip, barb(1), tip, barb(-1), tip], undefined, ink);
}
