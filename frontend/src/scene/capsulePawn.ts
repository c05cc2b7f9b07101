import { type BufferGeometry, GreaterDepth, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, Vector3 } from "three";
import { COLORS } from "../core/colors";
import type { StateRecord, Vec3 } from "../records/types";
import { centred, extentOf, heightOverFeet } from "./body";
import type { Frame, Kept, PawnLook } from "./layer";
import { placeShape, solidGeometry } from "./solids";
import { circle } from "./wires";

/** Drawn before any pawn and after the level, so that only the level makes a silhouette. */
export const SILHOUETTE_ORDER = 1;
export const BODY_ORDER = 2;
export const SILHOUETTE_OPACITY = 0.25;
const SKIN_OPACITY = 0.82;

class Body implements Kept {
  readonly object = new Group();
  record: StateRecord | undefined;
  private readonly skin = new MeshLambertMaterial({ transparent: true });
  private readonly silhouette = new MeshBasicMaterial({
    transparent: true,
    opacity: SILHOUETTE_OPACITY,
    depthFunc: GreaterDepth,
    depthWrite: false,
  });
  private readonly meshes = [new Mesh(undefined, this.silhouette), new Mesh(undefined, this.skin)] as const;
  private geometry: BufferGeometry | undefined;
  private form = "";

  constructor() {
    this.object.matrixAutoUpdate = false;
    this.object.add(...this.meshes);
    this.meshes[0].renderOrder = SILHOUETTE_ORDER;
    this.meshes[1].renderOrder = BODY_ORDER;
  }

  dress(shape: string, extent: Vec3, { color, opacity = SKIN_OPACITY }: PawnLook): void {
    this.skin.opacity = opacity;
    this.skin.color.set(color);
    this.silhouette.color.set(color);
    const form = `${shape} ${extent}`;
    if (form === this.form) return;
    this.form = form;
    this.geometry?.dispose();
    this.geometry = solidGeometry(shape, extent);
    for (const mesh of this.meshes) mesh.geometry = this.geometry;
  }

  dispose(): void {
    this.geometry?.dispose();
    this.skin.dispose();
    this.silhouette.dispose();
  }
}

/** A pawn as its collision shape, with a ring at its feet and an arrow where it faces. */
export function drawCapsulePawn(frame: Frame, state: StateRecord, look: PawnLook): void {
  const { space } = frame.viewer;
  const shape = state.shape ?? "capsule";
  const body = frame.keep(look.key, () => new Body());
  body.record = state;
  body.dress(shape, extentOf(space, state), look);
  body.object.matrix.copy(placeShape(space, shape, centred(space, state)));
  drawFooting(frame, state, look);
}

export function drawFooting({ viewer, pen }: Frame, state: StateRecord, { color, opacity = 1 }: PawnLook): void {
  const { space } = viewer;
  const radius = extentOf(space, state)[0] * 1.2;
  const feet = space.cm(1) - heightOverFeet(space, state);
  const place = space.placeBody(state);
  const ink = { color: viewer.entity.get() === state.entity && opacity === 1 ? COLORS.accent : color, width: 2 };
  pen.segments(circle(radius, feet), place, ink);
  if (state.yaw === undefined && state.rotation === undefined) return;
  const at = (forward: number, right: number) => new Vector3(forward * radius, right * radius, feet);
  pen.segments([at(1.2, -0.5), at(1.8, 0), at(1.8, 0), at(1.2, 0.5)], place, ink);
}
