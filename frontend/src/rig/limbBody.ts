import {
  CapsuleGeometry,
  Color,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from "three";
import { leftBones } from "./evaluate";
import { type Appearance, type Body, BRIGHTNESS, type Pass, passesOf } from "./passes";
import { entry, type Limb, type Rig } from "./rig";

const CAPSULE_AXIS = new Vector3(0, 1, 0);
const GEAR_COLOR = new Color("#eef1f6");
const LEFT_SHADE = 0.3;

/** A rig's limbs as solid capsules, in one draw call for each pass. Left limbs are darker. */
export class LimbBody implements Body {
  readonly object = new Group();
  private readonly geometry = new CapsuleGeometry(1, 2, 3, 8);
  private readonly stretch: InstancedBufferAttribute;
  private readonly matrices: InstancedBufferAttribute;
  private readonly colors: InstancedBufferAttribute;
  private readonly meshes: InstancedMesh<CapsuleGeometry, Material>[];
  private readonly isLeft: readonly boolean[];

  constructor(
    private readonly rig: Rig,
    opacity: number,
  ) {
    const perLimb = (size: number) => new InstancedBufferAttribute(new Float32Array(rig.limbs.length * size), size);
    this.stretch = perLimb(1);
    this.matrices = perLimb(16);
    this.colors = perLimb(3);
    this.geometry.setAttribute("stretch", this.stretch);
    this.isLeft = leftBones(rig);
    this.meshes = passesOf(new MeshLambertMaterial(), opacity).map((pass) => this.mesh(pass));
    this.object.add(...this.meshes);
  }

  show(bones: readonly Matrix4[], { color }: Appearance): void {
    const rightColor = new Color(color).multiplyScalar(BRIGHTNESS);
    const leftColor = rightColor.clone().multiplyScalar(LEFT_SHADE);
    for (const [index, limb] of this.rig.limbs.entries()) {
      const sideColor = this.isLeft[limb.bone] ? leftColor : rightColor;
      (limb.gear ? GEAR_COLOR : sideColor).toArray(this.colors.array, index * 3);
      this.placeLimb(index, limb, entry(bones, limb.bone));
    }
    for (const attribute of [this.stretch, this.matrices, this.colors]) attribute.needsUpdate = true;
  }

  dispose(): void {
    this.geometry.dispose();
    for (const mesh of this.meshes) {
      mesh.material.dispose();
      mesh.dispose();
    }
  }

  private placeLimb(index: number, limb: Limb, bone: Matrix4): void {
    const from = limb.from.clone().applyMatrix4(bone);
    const to = limb.to.clone().applyMatrix4(bone);
    const turn = new Quaternion();
    if (!from.equals(to)) turn.setFromUnitVectors(CAPSULE_AXIS, to.clone().sub(from).normalize());
    const size = new Vector3().setScalar(limb.radius * bone.getMaxScaleOnAxis());
    new Matrix4().compose(from.lerp(to, 0.5), turn, size).toArray(this.matrices.array, index * 16);
    this.stretch.setX(index, limb.from.distanceTo(limb.to) / 2 / limb.radius - 1);
  }

  private mesh({ material, renderOrder }: Pass): InstancedMesh<CapsuleGeometry, Material> {
    // Scaling a capsule along its axis would squash its caps, so the shader moves them apart.
    material.onBeforeCompile = (shader) => {
      shader.vertexShader = `attribute float stretch;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "#include <begin_vertex>\ntransformed.y += sign(position.y) * stretch;",
      );
    };
    const mesh = new InstancedMesh(this.geometry, material, this.rig.limbs.length);
    mesh.instanceMatrix = this.matrices;
    mesh.instanceColor = this.colors;
    mesh.renderOrder = renderOrder;
    // three.js works out the instances' bounds once, and knows nothing of the stretch.
    mesh.frustumCulled = false;
    mesh.raycast = () => {};
    return mesh;
  }
}
