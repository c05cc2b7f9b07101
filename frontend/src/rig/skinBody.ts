import {
  Bone,
  BufferAttribute,
  BufferGeometry,
  Color,
  DetachedBindMode,
  Group,
  LOD,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Sphere,
} from "three";
import { leftBones, restingBones, restingHeight } from "./evaluate";
import { type Appearance, type Body, BRIGHTNESS, type Pass, passesOf } from "./passes";
import { entry, type Rig, type Skin } from "./rig";
import { type Seams, seamsOf } from "./seams";
import { type Lod, PAINT, SLOTS } from "./skin";
import { SkinMaterial } from "./skinMaterial";

/** Each LOD takes over this many of the figure's heights farther from the camera. */
const LOD_HEIGHTS = 12;
const LEFT_SHADE = 0.62;
const SUIT_COLOR = new Color("#3a4150");
const METAL_COLOR = new Color("#d5dae3");
const LIGHT_COLOR = new Color("#e8fbff");

interface Level {
  seams: Seams;
  geometry: BufferGeometry;
  colors: BufferAttribute;
  weighted: BufferAttribute;
}

/** A rig's mesh, skinned on the GPU. Only its bones are sent each frame; its weights are when a joint breaks. */
export class SkinBody implements Body {
  readonly object = new LOD();
  private readonly skeleton: Skeleton;
  private readonly material: SkinMaterial;
  private readonly passes: Pass[];
  private readonly levels: Level[];
  private readonly isLeft: readonly boolean[];
  private shownColor = "";
  private shownBreaks = "";

  constructor(rig: Rig, skin: Skin, opacity: number, metres: number) {
    this.isLeft = leftBones(rig);
    this.skeleton = new Skeleton(
      rig.bones.map(() => new Bone()),
      restingBones(rig).map((bone) => bone.invert()),
    );
    this.material = new SkinMaterial(restingHeight(rig));
    this.passes = passesOf(this.material, opacity);
    this.levels = seamsOf(rig.bones, skin.lods, skin.seams).map(levelOf);
    for (const [index, { geometry }] of this.levels.entries()) {
      const meshes = this.passes.map((pass) => this.mesh(geometry, pass));
      this.object.addLevel(new Group().add(...meshes), index * LOD_HEIGHTS * metres);
    }
  }

  show(bones: readonly Matrix4[], { color, broken = [], bloodied = false }: Appearance): void {
    for (const [index, bone] of this.skeleton.bones.entries()) bone.matrixWorld.copy(entry(bones, index));
    this.material.bloodied.value = bloodied;
    this.material.opened.value = broken.length > 0;
    if (color !== this.shownColor) for (const level of this.levels) this.paint(level, color);
    if (broken.join() !== this.shownBreaks) {
      for (const { weighted, seams } of this.levels) weighted.copyArray(seams.swapped(broken)).needsUpdate = true;
    }
    this.shownColor = color;
    this.shownBreaks = broken.join();
  }

  dispose(): void {
    this.skeleton.dispose();
    for (const { geometry } of this.levels) geometry.dispose();
    for (const { material } of this.passes) material.dispose();
  }

  private paint({ seams: { lod }, colors }: Level, color: string): void {
    const armor = new Color(color).multiplyScalar(BRIGHTNESS);
    const others = new Map<number, Color>([
      [PAINT.suit, SUIT_COLOR.clone().lerp(armor, 0.12)],
      [PAINT.metal, METAL_COLOR],
      [PAINT.light, LIGHT_COLOR],
    ]);
    lod.paints.forEach((paint, vertex) => {
      const { r, g, b } = others.get(paint) ?? armor;
      const shade = this.isLeft[entry(lod.hardBones, vertex)] ? LEFT_SHADE : 1;
      colors.setXYZ(vertex, r * shade, g * shade, b * shade);
    });
    colors.needsUpdate = true;
  }

  private mesh(geometry: BufferGeometry, { material, renderOrder }: Pass): SkinnedMesh {
    const mesh = new SkinnedMesh(geometry, material);
    mesh.bindMode = DetachedBindMode;
    mesh.bind(this.skeleton, new Matrix4());
    mesh.renderOrder = renderOrder;
    // Its pieces may be anywhere. Without a sphere, three.js would skin every vertex on the CPU to find one.
    mesh.frustumCulled = false;
    mesh.boundingSphere = new Sphere();
    mesh.raycast = () => {};
    return mesh;
  }
}

function levelOf(seams: Seams): Level {
  const { lod } = seams;
  const colors = new BufferAttribute(new Float32Array(3 * lod.vertexCount), 3);
  const weighted = new BufferAttribute(lod.softBones.slice(), SLOTS);
  const geometry = geometryOf(lod)
    .setAttribute("color", colors)
    .setAttribute("skinIndex", weighted)
    .setAttribute("skinWeight", new BufferAttribute(lod.softWeights, SLOTS, true));
  return { seams, geometry, colors, weighted };
}

/** What a `SkinMaterial` needs, but for the colours. */
export function geometryOf(lod: Lod, positions = lod.positions): BufferGeometry {
  return new BufferGeometry()
    .setIndex(new BufferAttribute(lod.corners, 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("paint", new BufferAttribute(lod.paints, 1));
}
