import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { Placement, Vec3 } from "../records/types";

export interface Axes {
  units?: string;
  up?: string;
  handed?: string;
}

const METRES_PER_UNIT: Readonly<Record<string, number>> = { cm: 0.01, m: 1, in: 0.0254 };
const UNIT_SCALE = new Vector3(1, 1, 1);

/**
 * A recording's units and axes. This is the only place that knows them: layers draw in the recording's own
 * coordinates, under a root that `toScene` turns into three.js's metres, Y up and right-handed.
 */
export class Space {
  readonly units: string;
  /** The directions of a body that is not turned, in the recording's coordinates. */
  readonly forward: Vector3;
  readonly right: Vector3;
  readonly up: Vector3;
  /** Forward becomes +X, up +Y and right +Z. */
  readonly toScene: Matrix4;
  /** From the body frame (x forward, y right, z up) to the recording's axes. */
  readonly upright: Matrix4;
  /** Whether a state without an `extent` gives its feet as its position, as many engines do, and not its centre. */
  standsOnPosition = false;
  private readonly metresPerUnit: number;

  constructor({ units = "cm", up = "z", handed = "left" }: Axes) {
    const side = handed === "left" ? 1 : -1;
    this.units = units;
    this.metresPerUnit = METRES_PER_UNIT[units] ?? 1;
    // With Z up, games face +X. With Y up, +X is to the right, so they face +Z or -Z.
    this.forward = up === "y" ? new Vector3(0, 0, side) : new Vector3(1, 0, 0);
    this.right = up === "y" ? new Vector3(1, 0, 0) : new Vector3(0, side, 0);
    this.up = up === "y" ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1);
    this.upright = new Matrix4().makeBasis(this.forward, this.right, this.up);
    this.toScene = new Matrix4()
      .makeBasis(this.forward, this.up, this.right)
      .transpose()
      .scale(new Vector3().setScalar(this.metresPerUnit));
  }

  /** A length in centimetres, in the recording's units. */
  cm(length: number): number {
    return length / 100 / this.metresPerUnit;
  }

  /** A short length in words: in centimetres, or in inches for a recording that uses those. */
  brief(length: number): string {
    return this.units === "in" ? `${length.toFixed(1)} in` : `${(length / this.cm(1)).toFixed(1)} cm`;
  }

  /** Position and turn as a matrix whose local axes are the recording's, as a box's `extent` has them. */
  place({ position, rotation, yaw }: Placement): Matrix4 {
    const turn = rotation
      ? new Quaternion(...rotation).normalize()
      : new Quaternion().setFromAxisAngle(this.up, MathUtils.degToRad(yaw ?? 0));
    return new Matrix4().compose(vector(position), turn, UNIT_SCALE);
  }

  /** The same with the body frame as its local axes, as a capsule's `extent` has them. */
  placeBody(placement: Placement): Matrix4 {
    return this.place(placement).multiply(this.upright);
  }

  /** `point` moved up by `height`. */
  above(point: Vec3 | undefined, height: number): Vector3 {
    return vector(point).addScaledVector(this.up, height);
  }
}

/** A game in a plane leaves out z. */
export function vector(value: Vec3 | undefined): Vector3 {
  return value ? new Vector3(value[0], value[1], value[2] ?? 0) : new Vector3();
}
