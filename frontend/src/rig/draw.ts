import { Matrix4, Vector3 } from "three";
import { COLORS } from "../core/colors";
import type { Viewer } from "../core/viewer";
import type { StateRecord } from "../records/types";
import { extentOf, halfHeightOf } from "../scene/body";
import { drawCapsulePawn, drawFooting } from "../scene/capsulePawn";
import type { Frame, Layer, PawnLook } from "../scene/layer";
import { evaluate, restingHeight } from "./evaluate";
import { Figure } from "./figure";
import { type Pose, readPose } from "./pose";
import { ragdollAlone, readRagdoll, withRagdoll } from "./ragdoll";
import type { Rig } from "./rig";

const TWIN_OPACITY = 0.6;
/** In the pawn's radii. */
const TWIN_DISTANCE = 4;
/** How near its middle a click selects a ragdoll, in its heights. */
const RAGDOLL_TARGET = 0.2;

interface Posed {
  pose: Pose;
  rig: Rig;
}

function posed({ rigs }: Viewer, state: StateRecord): Posed | undefined {
  const pose = readPose(state.pose);
  const rig = pose && rigs.get(pose.rig);
  return pose && rig && { pose, rig };
}

/** A pawn as a figure or, with no pose or no rig to play it on, as its collision shape. */
export function drawPawn(frame: Frame, state: StateRecord, look: PawnLook, ragdollState?: StateRecord): void {
  const playable = posed(frame.viewer, state);
  if (!playable) {
    drawCapsulePawn(frame, state, look);
    return;
  }
  const { space } = frame.viewer;
  const { pose, rig } = playable;
  const feet = feetFrame(frame, state);
  const bones = animated(playable, feet);
  const ragdoll = ragdollState && readRagdoll(ragdollState, rig, space, pose.scale);
  const figure = figureOf(frame, playable, look);
  figure.show(feet, ragdoll ? withRagdoll(rig, bones, ragdoll) : bones, {
    color: look.color,
    broken: ragdoll?.broken,
    bloodied: isBadlyHurt(state),
  });
  figure.selects(state, extentOf(space, state)[0], heightOf(frame.viewer, state));
  drawFooting(frame, state, look);
}

/** A ragdoll that has outlived its pawn. */
export function drawRagdoll(frame: Frame, state: StateRecord, look: PawnLook): void {
  const playable = posed(frame.viewer, state);
  if (!playable) return;
  const { space } = frame.viewer;
  const { pose, rig } = playable;
  const ragdoll = readRagdoll(state, rig, space, pose.scale);
  const size = RAGDOLL_TARGET * pose.scale * restingHeight(rig);
  const figure = figureOf(frame, playable, look);
  figure.show(space.placeBody({ position: space.above(state.position, -size).toArray() }), ragdollAlone(rig, ragdoll), {
    color: look.color,
    broken: ragdoll.broken,
    bloodied: isBadlyHurt(state),
  });
  figure.selects(state, size, 2 * size);
}

function isBadlyHurt({ fields }: StateRecord): boolean {
  return fields?.badlyHurt === true;
}

/** From the feet up. A figure stands taller than its capsule while a move shrinks that. */
export function heightOf(viewer: Viewer, state: StateRecord): number {
  const playable = posed(viewer, state);
  return Math.max(
    2 * halfHeightOf(viewer.space, state),
    playable ? playable.pose.scale * restingHeight(playable.rig) : 0,
  );
}

function feetFrame({ viewer: { space } }: Frame, state: StateRecord): Matrix4 {
  return space.placeBody(state).multiply(new Matrix4().makeTranslation(0, 0, -halfHeightOf(space, state)));
}

/** Each bone in the recording's coordinates, with the figure's scale. */
function animated({ pose, rig }: Posed, feet: Matrix4): Matrix4[] {
  const scaled = feet.clone().scale(new Vector3().setScalar(pose.scale));
  return evaluate(rig, pose).map((bone) => bone.premultiply(scaled));
}

function figureOf({ keep, viewer }: Frame, { pose, rig }: Posed, { key, opacity = 1 }: PawnLook): Figure {
  const metres = (pose.scale * restingHeight(rig)) / viewer.space.cm(100);
  return keep(`${key}/${pose.rig}/${opacity}`, () => new Figure(rig, opacity, metres));
}

/** The shape that a figure collides with. */
export const capsules: Layer = {
  id: "capsules",
  label: "Capsules",
  on: false,
  draw({ viewer, pen, peer, tick }) {
    const ink = { color: viewer.palette.peer(peer) };
    for (const state of viewer.cache.statesAt(peer, tick)) {
      if (state.position && posed(viewer, state)) {
        pen.wire(state.shape ?? "capsule", extentOf(viewer.space, state), state, ink);
      }
    }
  },
};

/** Stands the chosen pawn's pose beside it, mirrored if it is not and unmirrored if it is. */
export const mirrorTwin: Layer = {
  id: "mirrorTwin",
  label: "Mirror twin",
  on: false,
  draw(frame) {
    const { viewer, pen, peer, tick } = frame;
    const state = viewer.cache.stateAt(peer, viewer.entity.get() ?? "", tick);
    const playable = state?.position && posed(viewer, state);
    if (!state || !playable) return;
    const { pose, rig } = playable;
    const controllers = pose.controllers.map((control) => ({ ...control, yaw: -control.yaw }));
    const twin = { ...pose, mirrored: !pose.mirrored, controllers };
    const aside = TWIN_DISTANCE * extentOf(viewer.space, state)[0] * (pose.mirrored ? 1 : -1);
    const feet = feetFrame(frame, state).multiply(new Matrix4().makeTranslation(0, aside, 0));
    const look = { key: "twin", color: COLORS.text, opacity: TWIN_OPACITY };
    figureOf(frame, playable, look).show(feet, animated({ pose: twin, rig }, feet), look);
    pen.label(new Vector3().applyMatrix4(feet), twin.mirrored ? "mirrored" : "unmirrored");
  },
};
