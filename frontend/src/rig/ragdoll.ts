import { Matrix4, Vector3 } from "three";
import type { Space } from "../core/space";
import { isFields, type StateRecord } from "../records/types";
import { entry, matrixOf, NO_PARENT, type Rig } from "./rig";

/** What a ragdoll's `pose` says, by bone index. Bones that the rig lacks are left out. */
export interface Ragdoll {
  /** The joints whose weights have been swapped, in the rig's order. */
  broken: readonly number[];
  hidden: ReadonlySet<number>;
  /** In the recording's coordinates, with the figure's scale. */
  freed: ReadonlyMap<number, Matrix4>;
}

const NOWHERE = new Matrix4().makeScale(0, 0, 0);

export function isRagdoll(state: StateRecord): boolean {
  return state.fields?.kind === "ragdoll";
}

/** The pawn that a ragdoll is still a part of. */
export function ownerOf({ pose }: StateRecord): string | undefined {
  return isFields(pose) && typeof pose.of === "string" ? pose.of : undefined;
}

export function readRagdoll({ pose }: StateRecord, rig: Rig, space: Space, scale: number): Ragdoll {
  const { broken, hidden, bones } = isFields(pose) ? pose : { broken: [], hidden: [], bones: {} };
  const named = (names: unknown): number[] =>
    rig.bones.flatMap(({ name }, index) => (Array.isArray(names) && names.includes(name) ? [index] : []));
  const freed = new Map<number, Matrix4>();
  for (const [index, { name }] of rig.bones.entries()) {
    const numbers = isFields(bones) ? bones[name] : undefined;
    if (!Array.isArray(numbers) || numbers.length !== 7 || !numbers.every(Number.isFinite)) continue;
    const [x, y, z, qx, qy, qz, qw] = numbers;
    const placed = space.placeBody({ position: [x, y, z], rotation: [qx, qy, qz, qw] });
    freed.set(index, placed.scale(new Vector3().setScalar(scale)));
  }
  return {
    // A piece that has burst is gone at once, or its seam would be dragged after it.
    broken: named([broken, hidden].flat()).filter((bone) => entry(rig.bones, bone).parent !== NO_PARENT),
    hidden: new Set(named(hidden)),
    freed,
  };
}

/** Puts the freed bones where the ragdoll has them. Any other keeps its animated transform relative to its parent. */
export function withRagdoll(rig: Rig, animated: readonly Matrix4[], ragdoll: Ragdoll): Matrix4[] {
  const placed: Matrix4[] = [];
  for (const [index, { parent }] of rig.bones.entries()) {
    const own = entry(animated, index);
    const follows = parent !== NO_PARENT && placed[parent] !== animated[parent];
    const followed = () => entry(animated, parent).clone().invert().premultiply(entry(placed, parent)).multiply(own);
    placed.push(ragdoll.freed.get(index) ?? (follows ? followed() : own));
  }
  return withoutHidden(rig, placed, ragdoll);
}

/** A ragdoll with no pawn: the bind pose, around its freed bones. A piece with none of them is not drawn. */
export function ragdollAlone(rig: Rig, ragdoll: Ragdoll): Matrix4[] {
  const placed = rig.bones.map((_, index) => ragdoll.freed.get(index));
  const spread = (up: boolean, index: number): void => {
    const { parent, bind } = entry(rig.bones, index);
    if (parent === NO_PARENT) return;
    if (!up) placed[index] ??= placed[parent]?.clone().multiply(matrixOf(bind));
    else if (!ragdoll.broken.includes(index))
      placed[parent] ??= placed[index]?.clone().multiply(matrixOf(bind).invert());
  };
  const order = [...rig.bones.keys()];
  for (const index of order) spread(false, index);
  for (const index of [...order].reverse()) spread(true, index);
  for (const index of order) spread(false, index);
  return withoutHidden(rig, placed, ragdoll);
}

/** A hidden piece ends at the next broken joint. Its bones shrink to a point, and its triangles with them. */
function withoutHidden(rig: Rig, placed: readonly (Matrix4 | undefined)[], { hidden, broken }: Ragdoll): Matrix4[] {
  const gone: boolean[] = [];
  return rig.bones.map(({ parent }, index) => {
    gone.push(hidden.has(index) || (gone[parent] === true && !broken.includes(index)));
    return (!gone[index] && placed[index]) || NOWHERE;
  });
}
