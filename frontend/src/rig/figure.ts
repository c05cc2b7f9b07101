import { CylinderGeometry, Group, Matrix4, Mesh } from "three";
import type { StateRecord } from "../records/types";
import type { Kept } from "../scene/layer";
import { LimbBody } from "./limbBody";
import type { Appearance, Body } from "./passes";
import type { Rig } from "./rig";
import { SkinBody } from "./skinBody";

/** A posed rig in the scene: its skin or, if it has none, its limbs. */
export class Figure implements Kept {
  readonly object = new Group();
  record: StateRecord | undefined;
  private readonly body: Body;
  /** Takes the clicks, so that one between two limbs still counts. */
  private readonly target = new Mesh(new CylinderGeometry(1, 1, 1, 8).rotateX(Math.PI / 2).translate(0, 0, 0.5));

  /** @param metres its height, which sets how far away it changes LOD */
  constructor(rig: Rig, opacity: number, metres: number) {
    this.body = rig.skin ? new SkinBody(rig, rig.skin, opacity, metres) : new LimbBody(rig, opacity);
    this.target.visible = false;
    this.object.matrixAutoUpdate = false;
    this.object.add(this.target, this.body.object);
  }

  /** Both are in the recording's coordinates. The GPU gets the bones relative to the feet, for precision. */
  show(feet: Matrix4, bones: readonly Matrix4[], appearance: Appearance): void {
    this.object.matrix.copy(feet);
    const toFigure = feet.clone().invert();
    this.body.show(
      bones.map((bone) => new Matrix4().multiplyMatrices(toFigure, bone)),
      appearance,
    );
  }

  /** Makes a click within this upright cylinder select the state. */
  selects(state: StateRecord, radius: number, height: number): void {
    this.record = state;
    this.target.scale.set(radius, radius, height);
  }

  dispose(): void {
    this.body.dispose();
    this.target.geometry.dispose();
  }
}
