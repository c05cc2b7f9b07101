import {
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from "three";
import type { StateRecord } from "../records/types";
import { BODY_ORDER, SILHOUETTE_OPACITY, SILHOUETTE_ORDER } from "../scene/capsulePawn";
import type { Kept } from "../scene/layer";
import { evaluate, leftBones } from "./evaluate";
import type { Pose } from "./pose";
import { entry, type Limb, type Rig } from "./rig";

const CAPSULE_AXIS = new Vector3(0, 1, 0);
const GEAR_COLOR = new Color("#eef1f6");
const LEFT_SHADE = 0.3;
/** Lifts a figure off the walls, which are lit by the same lights and are much the same colour as the server's. */
const BRIGHTNESS = 1.6;
/** A ghost comes after every solid pawn, or the depth that it lays down would hide them. */
const GHOST_ORDER = BODY_ORDER + 1;

/** A rig's limbs as solid capsules in the pawn's frame, in one draw call for each pass. Left limbs are darker. */
export class Figure implements Kept {
  readonly object = new Group();
  record: StateRecord | undefined;
  private readonly geometry = new CapsuleGeometry(1, 2, 3, 8);
  private readonly stretch: InstancedBufferAttribute;
  private readonly matrices: InstancedBufferAttribute;
  private readonly colors: InstancedBufferAttribute;
  private readonly passes: InstancedMesh<CapsuleGeometry, Material>[];
  /** Takes the clicks, so that one between two limbs still counts. */
  private readonly target = new Mesh(new CylinderGeometry(1, 1, 1, 8).rotateX(Math.PI / 2).translate(0, 0, 0.5));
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
    this.passes = opacity < 1 ? this.ghostPasses(opacity) : this.solidPasses();
    this.target.visible = false;
    this.object.matrixAutoUpdate = false;
    this.object.add(this.target, ...this.passes);
  }

  show(pose: Pose, color: string): void {
    const bones = evaluate(this.rig, pose);
    const rightColor = new Color(color).multiplyScalar(BRIGHTNESS);
    const leftColor = rightColor.clone().multiplyScalar(LEFT_SHADE);
    for (const [index, limb] of this.rig.limbs.entries()) {
      const sideColor = this.isLeft[limb.bone] ? leftColor : rightColor;
      (limb.gear ? GEAR_COLOR : sideColor).toArray(this.colors.array, index * 3);
      this.placeLimb(index, limb, entry(bones, limb.bone), pose.scale);
    }
    for (const attribute of [this.stretch, this.matrices, this.colors]) attribute.needsUpdate = true;
  }

  /** Makes a click within this upright cylinder select the state. */
  selects(state: StateRecord, radius: number, height: number): void {
    this.record = state;
    this.target.scale.set(radius, radius, height);
  }

  dispose(): void {
    this.geometry.dispose();
    this.target.geometry.dispose();
    for (const pass of this.passes) {
      pass.material.dispose();
      pass.dispose();
    }
  }

  private placeLimb(index: number, limb: Limb, bone: Matrix4, scale: number): void {
    const from = limb.from.clone().applyMatrix4(bone);
    const to = limb.to.clone().applyMatrix4(bone);
    const length = from.distanceTo(to);
    const turn = new Quaternion();
    if (length > 0) turn.setFromUnitVectors(CAPSULE_AXIS, to.clone().sub(from).divideScalar(length));
    const centre = from.lerp(to, 0.5).multiplyScalar(scale);
    const size = new Vector3().setScalar(limb.radius * scale);
    new Matrix4().compose(centre, turn, size).toArray(this.matrices.array, index * 16);
    this.stretch.setX(index, length / 2 / limb.radius - 1);
  }

  /** The first shows what the level hides. Both count as transparent, because only those are drawn after the level. */
  private solidPasses() {
    const hidden = { transparent: true, opacity: SILHOUETTE_OPACITY, depthFunc: GreaterDepth, depthWrite: false };
    return [
      this.pass(new MeshBasicMaterial(hidden), SILHOUETTE_ORDER),
      this.pass(new MeshLambertMaterial({ transparent: true }), BODY_ORDER),
    ];
  }

  /** Laying down depth first shows only the outer surface, and not the limbs through each other. */
  private ghostPasses(opacity: number) {
    return [
      this.pass(new MeshBasicMaterial({ transparent: true, colorWrite: false }), GHOST_ORDER),
      this.pass(new MeshLambertMaterial({ transparent: true, opacity }), GHOST_ORDER + 1),
    ];
  }

  private pass(material: Material, renderOrder: number): InstancedMesh<CapsuleGeometry, Material> {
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
