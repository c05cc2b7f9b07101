import { Matrix4 } from "three";
import { type Axis, entry, type Rig } from "./rig";

function negating(axis: Axis): Matrix4 {
  return new Matrix4().makeScale(axis === "x" ? -1 : 1, axis === "y" ? -1 : 1, axis === "z" ? -1 : 1);
}

/** Negates the mirror axis's component of the three axes and the origin, and then all of the flip axis. */
export function mirrorTransform(transform: Matrix4, mirrorAxis: Axis, flipAxis: Axis): Matrix4 {
  return negating(mirrorAxis).multiply(transform).multiply(negating(flipAxis));
}

/** Gives each bone its source's transform, mirrored with its own flip axis. Both poses are in rig space. */
export function mirrorPose(rig: Rig, pose: readonly Matrix4[]): Matrix4[] {
  return rig.bones.map((bone) => mirrorTransform(entry(pose, bone.source), rig.mirrorAxis, bone.flipAxis));
}
