import { Box2, Vector2 } from "three";
import { type Space, vector } from "../core/space";
import type { Vec3 } from "../records/types";
import type { Paths } from "./corrections";

export const CLOSE_UP = { width: 216, height: 124, margin: 14 };
/** However long the paths are, the two sides' positions are at least this far apart on screen. */
const MIN_ERROR_PIXELS = 28;
/** An error below this is rounding, and not worth magnifying. */
const MIN_ERROR_CM = 0.1;
const MAX_BAR_PIXELS = 64;

/** A flat drawing of a correction, in pixels. */
export interface CloseUp {
  view: "above" | "the side";
  predicted: Vector2[];
  replayed: Vector2[];
  /** A round length in the recording's units, and how long that is drawn. */
  bar: { length: number; pixels: number };
}

/** The pawn travels to the right. It is seen from above, unless the two sides differ mostly in height. */
export function closeUpOf(space: Space, { predicted, replayed }: Paths): CloseUp {
  const origin = vector(replayed[0]);
  const error = vector(predicted[0]).sub(origin);
  const travel = vector(predicted.at(-1)).sub(vector(predicted[0]));
  const level = [travel, error, space.forward].map((way) => way.clone().projectOnPlane(space.up));
  const across = (level.find((way) => way.length() > space.cm(MIN_ERROR_CM)) ?? space.forward.clone()).normalize();
  const fromSide = Math.abs(error.dot(space.up)) > error.length() * Math.SQRT1_2;
  const toRight = space.right
    .clone()
    .multiplyScalar(across.dot(space.forward))
    .addScaledVector(space.forward, -across.dot(space.right));
  const down = fromSide ? space.up.clone().negate() : toRight;
  const flatten = (point: Vec3) =>
    new Vector2(vector(point).sub(origin).dot(across), vector(point).sub(origin).dot(down));

  const { scale, centre } = frame(
    [...predicted, ...replayed].map(flatten),
    flatten(predicted[0]),
    space.cm(MIN_ERROR_CM),
  );
  const middle = new Vector2(CLOSE_UP.width / 2, CLOSE_UP.height / 2);
  const place = (point: Vec3) => flatten(point).sub(centre).multiplyScalar(scale).add(middle);
  const length = roundDown(MAX_BAR_PIXELS / scale);
  return {
    view: fromSide ? "the side" : "above",
    predicted: predicted.map(place),
    replayed: replayed.map(place),
    bar: { length, pixels: length * scale },
  };
}

/** Fits all the points if the error then shows, and otherwise closes in on the error, which starts at the origin. */
function frame(points: Vector2[], error: Vector2, least: number): { scale: number; centre: Vector2 } {
  const box = new Box2().setFromPoints(points);
  const size = box.getSize(new Vector2()).max(new Vector2(10 * least, 10 * least));
  const { width, height, margin } = CLOSE_UP;
  const fit = Math.min((width - 2 * margin) / size.x, (height - 2 * margin) / size.y);
  const centre = box.getCenter(new Vector2());
  if (error.length() < least || error.length() * fit >= MIN_ERROR_PIXELS) return { scale: fit, centre };
  const scale = MIN_ERROR_PIXELS / error.length();
  const room = new Vector2(width, height)
    .multiplyScalar(0.5)
    .subScalar(margin + MIN_ERROR_PIXELS / 2)
    .divideScalar(scale);
  const between = error.clone().multiplyScalar(0.5);
  return { scale, centre: centre.clamp(between.clone().sub(room), between.clone().add(room)) };
}

/** To 1, 2 or 5 times a power of ten. */
function roundDown(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([5, 2].find((digit) => digit * power <= value) ?? 1) * power;
}
