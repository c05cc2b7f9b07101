import { Matrix4, Vector3 } from "three";
import { entry, type Rig, within } from "../rig";
import type { Seams } from "../seams";
import { type Lod, nextCorner, SLOTS, vertexOf, WHOLE } from "../skin";

/** The break that is looked at. */
export interface Trial {
  bone: number;
  swap: boolean;
  /** How far the piece is pulled from the bind pose. */
  distance: number;
}

export interface Preview {
  lod: Lod;
  positions: Float32Array;
  /** The middle of the break. */
  focus: Vector3;
  /** For each vertex, whether more than one bone moves it. */
  blended: readonly boolean[];
  seam: ReadonlySet<number>;
  added: ReadonlySet<number>;
  removed: ReadonlySet<number>;
  stretching: ReadonlySet<number>;
  /** The most that any edge has grown, as a share of its length. */
  growth: number;
}

/** @param joint where the bone rests */
export function previewBreak(rig: Rig, seams: Seams, joint: Vector3, { bone, swap, distance }: Trial): Preview {
  const { lod } = seams;
  const weighted = seams.swapped(swap ? [bone] : []);
  const freed = within(rig.bones, bone);
  const pull = outward(lod, freed, joint).multiplyScalar(distance);
  const moves = freed.map((isFreed) => new Matrix4().setPosition(isFreed ? pull : new Vector3()));
  const positions = skinned(lod, weighted, moves);
  return {
    lod,
    positions: Float32Array.from(positions),
    focus: joint.clone().addScaledVector(pull, 0.5),
    blended: Array.from({ length: lod.vertexCount }, (_, vertex) =>
      weighted.subarray(SLOTS * vertex, SLOTS * (vertex + 1)).some((other) => other !== weighted[SLOTS * vertex]),
    ),
    seam: seams.of(bone),
    added: seams.corrected(bone, "add"),
    removed: seams.corrected(bone, "remove"),
    stretching: seams.stretching(bone, weighted),
    growth: growth(lod, positions),
  };
}

/** What the GPU does with the same weights. @param moves each bone's, from the bind pose */
export function skinned(lod: Lod, weighted: Uint16Array, moves: readonly Matrix4[]): Float64Array {
  const positions = new Float64Array(lod.positions.length);
  const [moved, sum] = [new Vector3(), new Vector3()];
  weighted.forEach((bone, slot) => {
    const at = 3 * vertexOf(slot);
    moved.fromArray(lod.positions, at).applyMatrix4(entry(moves, bone));
    sum
      .fromArray(positions, at)
      .addScaledVector(moved, entry(lod.softWeights, slot) / WHOLE)
      .toArray(positions, at);
  });
  return positions;
}

/** Toward the middle of the piece, from the figure's middle beside the joint, so that a hanging limb clears the body. */
function outward(lod: Lod, freed: readonly boolean[], joint: Vector3): Vector3 {
  const [sum, point] = [new Vector3(), new Vector3()];
  const from = joint.clone().setY(0);
  lod.hardBones.forEach((bone, vertex) => {
    if (freed[bone]) sum.add(point.fromArray(lod.positions, 3 * vertex).sub(from));
  });
  return sum.lengthSq() > 0 ? sum.normalize() : new Vector3(0, 0, 1);
}

function growth({ corners, positions: bind }: Lod, moved: Float64Array): number {
  const [from, to] = [new Vector3(), new Vector3()];
  const length = (positions: ArrayLike<number>, corner: number): number =>
    from
      .fromArray(positions, 3 * entry(corners, corner))
      .distanceTo(to.fromArray(positions, 3 * entry(corners, nextCorner(corner))));
  let worst = 0;
  for (const corner of corners.keys()) {
    const before = length(bind, corner);
    if (before > 0) worst = Math.max(worst, length(moved, corner) / before - 1);
  }
  return worst;
}

/** A vertex and those that are shown at the same spot, which a user cannot tell apart. */
export function copiesOf({ positions, lod }: Preview, vertex: number): number[] {
  const same = (other: number) =>
    [0, 1, 2].every((axis) => positions[3 * other + axis] === positions[3 * vertex + axis]);
  return Array.from({ length: lod.vertexCount }, (_, other) => other).filter(same);
}
