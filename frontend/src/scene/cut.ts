import { type Object3D, Raycaster, Vector3 } from "three";
import { UP } from "./camera/viewpoint";

/** In metres. The hole stops short of its target, and leaves what is low beside it: mid cover stays. */
const HOLE = { before: 0.7, above: 0.65 };
/** A tall box is a wall, which is cut nearer and lower so that a pawn who stands against it shows whole. */
export const WALL_HOLE = { nearer: 0.4, lower: 1.25 };
/** The hole's radius round the line of sight, as a share of that line's length. */
const HOLE_WIDTH = 0.32;
const NO_CUT = 1e30;
const ROOF_CELL_METRES = 2;

export type SolidKind = "mesh" | "wall" | "low";

/** What is left out of the level so that the camera can see: a hole along the line of sight, and all above a height. */
export class Cut {
  /** Lengths are from the camera. */
  readonly uniforms = {
    ahead: { value: new Vector3() },
    cutDepth: { value: 0 },
    cutRadius: { value: 0 },
    cutAbove: { value: NO_CUT },
    meshCeiling: { value: NO_CUT },
    boxCeiling: { value: NO_CUT },
  };
  private readonly eye = new Vector3();
  private roof = { key: "", isAbove: false };

  /** Cuts nothing, until the calls below. */
  lookFrom(eye: Vector3): void {
    const { cutAbove, meshCeiling, boxCeiling } = this.uniforms;
    this.eye.copy(eye);
    for (const height of [cutAbove, meshCeiling, boxCeiling]) height.value = NO_CUT;
  }

  openHole(target: Vector3): void {
    const { ahead, cutDepth, cutRadius, cutAbove } = this.uniforms;
    const toTarget = target.clone().sub(this.eye);
    ahead.value.copy(toTarget).normalize();
    cutDepth.value = toTarget.length() - HOLE.before;
    cutRadius.value = toTarget.length() * HOLE_WIDTH;
    cutAbove.value = toTarget.y + HOLE.above;
  }

  sliceAt(height: number, boxesToo: boolean): void {
    this.uniforms.meshCeiling.value = height - this.eye.y;
    if (boxesToo) this.uniforms.boxCeiling.value = height - this.eye.y;
  }

  /** Whether a mesh lies over the place. A ray through a big mesh is slow, so the answer holds for a few metres. */
  hasRoof(place: Vector3, meshes: readonly Object3D[]): boolean {
    const key = `${place.clone().divideScalar(ROOF_CELL_METRES).floor().toArray()} ${meshes.length}`;
    if (key !== this.roof.key) {
      this.roof = { key, isAbove: new Raycaster(place, UP).intersectObjects([...meshes], false).length > 0 };
    }
    return this.roof.isAbove;
  }

  /** The shader's test, for picking. */
  removes(point: Vector3, kind: SolidKind): boolean {
    const { ahead, cutDepth, cutRadius, cutAbove, meshCeiling, boxCeiling } = this.uniforms;
    const fromCamera = point.clone().sub(this.eye);
    const { nearer, lower } = kind === "wall" ? WALL_HOLE : { nearer: 0, lower: 0 };
    const inTheWay =
      fromCamera.dot(ahead.value) < cutDepth.value + nearer &&
      fromCamera.clone().cross(ahead.value).length() < cutRadius.value;
    const ceiling = kind === "mesh" ? meshCeiling : boxCeiling;
    return (inTheWay && fromCamera.y > cutAbove.value - lower) || fromCamera.y > ceiling.value;
  }
}
