import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { mirrorPose } from "./mirror";
import type { Control, Playing, Pose } from "./pose";
import { type Clip, entry, type Local, matrixOf, NO_PARENT, type Rig } from "./rig";

/** Each bone in the pawn's frame, at scale 1. The simulation does the same to find what a bullet hits. */
export function evaluate(rig: Rig, pose: Pose): Matrix4[] {
  const blended = blendClips(rig, pose.clips);
  const bones = (pose.mirrored ? mirrorPose(rig, blended) : blended).map((bone) => bone.premultiply(rig.toPawn));
  for (const [name, joints] of rig.controllers) {
    const control = pose.controllers.find((candidate) => candidate.name === name);
    if (control && control.weight > 0) steer(rig, bones, joints, control);
  }
  return bones;
}

/** The clips and their overlays in rig space, before the pose is mirrored. Clips that the rig lacks are left out. */
export function blendClips(rig: Rig, playing: readonly Playing[]): Matrix4[] {
  const known = playing.flatMap((played) => {
    const clip = rig.clips.get(played.name);
    return clip && played.weight > 0 ? [{ played, clip }] : [];
  });
  let blended = bindPose(rig);
  let total = 0;
  for (const { played, clip } of known.filter(({ clip }) => !clip.overlay)) {
    total += played.weight;
    const share = played.weight / total;
    const sampled = sample(rig, clip, played);
    blended = share === 1 ? sampled : blended.map((bone, index) => blend(bone, entry(sampled, index), share));
  }
  for (const { played, clip } of known.filter(({ clip }) => clip.overlay)) {
    const sampled = sample(rig, clip, played);
    for (const track of clip.tracks) {
      const bone = played.mirrored ? entry(rig.bones, track.bone).source : track.bone;
      blended[bone] = blend(entry(blended, bone), entry(sampled, bone), played.weight);
    }
  }
  return toRigSpace(rig, blended);
}

function bindPose(rig: Rig): Local[] {
  return rig.bones.map((bone) => bone.bind);
}

function sample(rig: Rig, clip: Clip, played: Playing): Local[] {
  const progress = MathUtils.clamp(played.time / clip.duration, 0, 1);
  const sampled = bindPose(rig);
  for (const { bone, rotations, translations } of clip.tracks) {
    sampled[bone] = {
      rotation: between(rotations, progress, nlerp),
      translation: between(translations, progress, lerp),
    };
  }
  return played.mirrored ? toLocal(rig, mirrorPose(rig, toRigSpace(rig, sampled))) : sampled;
}

function between<T>(frames: readonly T[], progress: number, mix: (from: T, to: T, fraction: number) => T): T {
  const position = progress * (frames.length - 1);
  const before = Math.floor(position);
  const frame = entry(frames, before);
  return position === before ? frame : mix(frame, entry(frames, before + 1), position - before);
}

function blend(from: Local, to: Local, fraction: number): Local {
  return {
    rotation: nlerp(from.rotation, to.rotation, fraction),
    translation: lerp(from.translation, to.translation, fraction),
  };
}

function lerp(from: Vector3, to: Vector3, fraction: number): Vector3 {
  return from.clone().lerp(to, fraction);
}

/** The short way round. three.js's slerp would put limbs where the simulation does not have them. */
function nlerp(from: Quaternion, to: Quaternion, fraction: number): Quaternion {
  const kept = 1 - fraction;
  const taken = from.dot(to) < 0 ? -fraction : fraction;
  return new Quaternion(
    from.x * kept + to.x * taken,
    from.y * kept + to.y * taken,
    from.z * kept + to.z * taken,
    from.w * kept + to.w * taken,
  ).normalize();
}

function toRigSpace(rig: Rig, locals: readonly Local[]): Matrix4[] {
  const pose: Matrix4[] = [];
  for (const [index, { parent }] of rig.bones.entries()) {
    const own = matrixOf(entry(locals, index));
    pose.push(parent === NO_PARENT ? own : own.premultiply(entry(pose, parent)));
  }
  return pose;
}

function toLocal(rig: Rig, pose: readonly Matrix4[]): Local[] {
  return rig.bones.map(({ parent }, index) => {
    const own = entry(pose, index);
    const local = parent === NO_PARENT ? own : entry(pose, parent).clone().invert().multiply(own);
    return {
      rotation: new Quaternion().setFromRotationMatrix(local),
      translation: new Vector3().setFromMatrixPosition(local),
    };
  });
}

/** Shares the pitch, and then the yaw, among the controller's bones. */
function steer(rig: Rig, bones: readonly Matrix4[], joints: readonly number[], { weight, yaw, pitch }: Control): void {
  const share = MathUtils.degToRad(weight / joints.length);
  for (const turn of [new Matrix4().makeRotationY(-pitch * share), new Matrix4().makeRotationZ(yaw * share)]) {
    for (const joint of joints) turnAbout(rig, bones, joint, turn);
  }
}

function turnAbout(rig: Rig, bones: readonly Matrix4[], joint: number, turn: Matrix4): void {
  const pivot = new Vector3().setFromMatrixPosition(entry(bones, joint));
  const aboutPivot = turn.clone().setPosition(pivot.clone().sub(pivot.applyMatrix4(turn)));
  const turned = new Set<number>();
  for (const [index, { parent }] of rig.bones.entries()) {
    if (index !== joint && !turned.has(parent)) continue;
    turned.add(index);
    entry(bones, index).premultiply(aboutPivot);
  }
}

/** For each bone, whether it is the one of a mirror pair that rests further to the left. */
export function leftBones(rig: Rig): boolean[] {
  const sideways = restingBones(rig).map((bone) => new Vector3().applyMatrix4(bone).y);
  return rig.bones.map(({ source }, index) => entry(sideways, index) < entry(sideways, source));
}

const restingHeights = new WeakMap<Rig, number>();

/** The top of its limbs in the bind pose, at scale 1. */
export function restingHeight(rig: Rig): number {
  const known = restingHeights.get(rig);
  if (known !== undefined) return known;
  const bones = restingBones(rig);
  const tops = rig.limbs.flatMap(({ bone, from, to, radius }) =>
    [from, to].map((end) => end.clone().applyMatrix4(entry(bones, bone)).z + radius),
  );
  const height = Math.max(0, ...tops);
  restingHeights.set(rig, height);
  return height;
}

/** Each bone in the pawn's frame, in the bind pose. */
export function restingBones(rig: Rig): Matrix4[] {
  return blendClips(rig, []).map((bone) => bone.premultiply(rig.toPawn));
}
