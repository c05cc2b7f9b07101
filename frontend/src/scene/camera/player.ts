import { MathUtils, Vector3 } from "three";
import { clamp } from "../../core/range";
import type { Space } from "../../core/space";
import { asNumber, type StateRecord } from "../../records/types";
import { halfHeightOf } from "../body";
import { UP, Viewpoint } from "./viewpoint";

/** In metres: how far the camera is behind the shoulder, and the shoulder beside and below the top of the capsule. */
const BOOM = { behind: 2.3, aside: 0.55, below: 0.05 };
const DEFAULT_FOV = 80;
const FOV_RANGE = [5, 150] as const;

/** Over the pawn's right shoulder, or its left while it is mirrored, and along its view. */
export function playerViewpoint(space: Space, state: StateRecord): Viewpoint {
  const { viewYaw, viewPitch, mirrored } = state.fields ?? {};
  const yaw = asNumber(viewYaw);
  const body = space.toScene.clone().multiply(space.placeBody(yaw === undefined ? state : { yaw }));
  const view = new Viewpoint().look(new Vector3(), new Vector3(1, 0, 0).transformDirection(body));
  view.turnTo(view.yaw, asNumber(viewPitch) ?? view.pitch);
  view.zoomTo(BOOM.behind);
  view.target
    .copy(space.above(state.position, halfHeightOf(space, state)).applyMatrix4(space.toScene))
    .addScaledVector(UP, -BOOM.below)
    .addScaledVector(view.right, mirrored === true ? -BOOM.aside : BOOM.aside);
  return view;
}

/** Games give the field of view across the picture, and three.js takes it from top to bottom. */
export function playerFov({ fields }: StateRecord, aspect: number): number {
  const across = MathUtils.degToRad(clamp(asNumber(fields?.fov) ?? DEFAULT_FOV, ...FOV_RANGE));
  return MathUtils.radToDeg(2 * Math.atan(Math.tan(across / 2) / aspect));
}
