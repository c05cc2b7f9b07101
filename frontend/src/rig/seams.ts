import { type Bone, entry, type SeamCorrection, within } from "./rig";
import { type Lod, nextCorner, SLOTS, vertexOf } from "./skin";

/** Finds one LOD's seams, swaps their weights, and says what would still stretch. The simulation does the same. */
export class Seams {
  /** @param corrections those of this LOD */
  constructor(
    private readonly bones: readonly Bone[],
    readonly lod: Lod,
    private readonly corrections: readonly SeamCorrection[],
  ) {}

  /** The vertices that are influenced from both sides of the joint above a bone, in either weight set. */
  found(bone: number): Set<number> {
    return this.torn(this.lod.softBones, within(this.bones, bone));
  }

  /** The same, as corrected. */
  of(bone: number): Set<number> {
    const seam = this.found(bone);
    for (const vertex of this.corrected(bone, "add")) seam.add(vertex);
    for (const vertex of this.corrected(bone, "remove")) seam.delete(vertex);
    return seam;
  }

  corrected(bone: number, change: "add" | "remove"): Set<number> {
    const { name } = entry(this.bones, bone);
    return new Set(this.corrections.flatMap((correction) => (correction.bone === name ? correction[change] : [])));
  }

  /** The bones that take each vertex's soft weights once these joints have broken, in any order. */
  swapped(broken: Iterable<number>): Uint16Array {
    const weighted = this.lod.softBones.slice();
    for (const bone of broken) this.swap(weighted, bone);
    return weighted;
  }

  /** The vertices that these weights leave tied to the other side of the joint, or that a triangle does. */
  stretching(bone: number, weighted = this.swapped([bone])): Set<number> {
    const { corners, hardBones } = this.lod;
    const freed = within(this.bones, bone);
    const stretching = this.torn(weighted, freed);
    corners.forEach((vertex, corner) => {
      const next = entry(corners, nextCorner(corner));
      if (freed[entry(hardBones, vertex)] !== freed[entry(hardBones, next)]) stretching.add(vertex).add(next);
    });
    return stretching;
  }

  /** Weight from across the break goes to the bone of the broken pair on the vertex's own side. */
  private swap(weighted: Uint16Array, bone: number): void {
    const freed = within(this.bones, bone);
    const added = this.corrected(bone, "add");
    const { parent } = entry(this.bones, bone);
    for (const vertex of this.of(bone)) {
      const hard = entry(this.lod.hardBones, vertex);
      for (let slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
        if (added.has(vertex)) weighted[slot] = hard;
        else if (freed[entry(weighted, slot)] !== freed[hard]) weighted[slot] = freed[hard] ? bone : parent;
      }
    }
  }

  private torn(weighted: Uint16Array, freed: readonly boolean[]): Set<number> {
    const torn = new Set<number>();
    weighted.forEach((bone, slot) => {
      if (freed[bone] !== freed[entry(this.lod.hardBones, vertexOf(slot))]) torn.add(vertexOf(slot));
    });
    return torn;
  }
}

export function seamsOf(bones: readonly Bone[], lods: readonly Lod[], corrections: readonly SeamCorrection[]): Seams[] {
  return lods.map(
    (lod, index) =>
      new Seams(
        bones,
        lod,
        corrections.filter((correction) => correction.lod === index),
      ),
  );
}
