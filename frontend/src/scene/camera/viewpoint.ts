import { MathUtils, Vector3 } from "three";
import { clamp } from "../../core/range";

export const UP = new Vector3(0, 1, 0);
const MAX_PITCH = 89;
const DISTANCES = { least: 0.2, most: 20_000 };

/** A camera as the place that it looks at and how it looks there, in the scene's metres and in degrees. */
export class Viewpoint {
  readonly target = new Vector3();
  yaw = 0;
  pitch = 0;
  distance = 1;

  get ahead(): Vector3 {
    const [yaw, pitch] = [MathUtils.degToRad(this.yaw), MathUtils.degToRad(this.pitch)];
    return new Vector3(Math.cos(pitch) * Math.cos(yaw), Math.sin(pitch), Math.cos(pitch) * Math.sin(yaw));
  }

  get right(): Vector3 {
    return this.ahead.cross(UP).normalize();
  }

  get eye(): Vector3 {
    return this.target.clone().addScaledVector(this.ahead, -this.distance);
  }

  look(from: Vector3, at: Vector3): this {
    const { x, y, z } = at.clone().sub(from);
    this.target.copy(at);
    this.turnTo(MathUtils.radToDeg(Math.atan2(z, x)), MathUtils.radToDeg(Math.atan2(y, Math.hypot(x, z))));
    this.zoomTo(Math.hypot(x, y, z));
    return this;
  }

  /** Goes round the target. */
  turnTo(yaw: number, pitch: number): void {
    this.yaw = MathUtils.euclideanModulo(yaw, 360);
    this.pitch = clamp(pitch, -MAX_PITCH, MAX_PITCH);
  }

  /** Turns where it stands. */
  lookAround(yaw: number, pitch: number): void {
    const { eye } = this;
    this.turnTo(yaw, pitch);
    this.target.copy(eye).addScaledVector(this.ahead, this.distance);
  }

  zoomTo(distance: number): void {
    this.distance = clamp(distance, DISTANCES.least, DISTANCES.most);
  }

  /** Yaw, pitch, distance and target, to a centimetre. */
  toNumbers(): number[] {
    return [this.yaw, this.pitch, this.distance, ...this.target].map((value) => Math.round(value * 100) / 100);
  }

  /** Without the last three, the target stays. */
  setNumbers([yaw = 0, pitch = 0, distance = 1, ...target]: readonly number[]): void {
    this.turnTo(yaw, pitch);
    this.zoomTo(distance);
    if (target.length === 3) this.target.fromArray(target);
  }
}
