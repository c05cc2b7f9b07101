import { atTick } from "../core/range";
import { vector } from "../core/space";
import type { Viewer } from "../core/viewer";
import { SECONDS_BEHIND } from "../data/loader";
import { displayed } from "../net/counterpart";
import { isPawn, type StateRecord } from "../records/types";
import { drawPawn, heightOf } from "../rig/draw";
import { isRagdoll, ownerOf } from "../rig/ragdoll";
import { feetOf } from "../scene/body";
import type { Frame, Tool } from "../scene/layer";
import { trails } from "../scene/layers/trails";
import { absenceAt, carried, carriedState, gapBetween } from "./otherWorld";
import { B_COLOR, otherRevision, pairingOf, sceneLayout } from "./pairing";

const OPACITY = 0.55;
/** Nearer than this, a ghost that does the same would only flicker on the pawn's skin. */
const SAME_PLACE_CM = 0.05;
const LABEL_GAP_CM = 12;
/** Above A's trail, so that both show where they agree. */
const TRAIL_LIFT_CM = 8;
const DASH_SECONDS = 0.05;

/** B's pawns in A's world, each with a dashed trail and a line to its counterpart. */
export const otherRunGhosts: Tool = {
  sources: (viewer) => [otherRevision(viewer), sceneLayout(viewer)],
  draw(frame) {
    const pairing = pairingOf(frame.viewer).get();
    if (pairing?.run !== "A" || sceneLayout(frame.viewer).get() !== "ghosts") return;
    const { other, offset } = pairing;
    const theirs: Frame = { ...frame, viewer: other, tick: frame.tick + offset, peer: other.peer.get() };
    const absence = absenceAt(other, theirs.tick);
    if (absence) {
      frame.pen.omit(`B ${absence}`);
      return;
    }
    const states = other.cache.statesAt(theirs.peer, theirs.tick);
    for (const state of states.filter((each) => each.position && isPawn(each) && !isRagdoll(each))) {
      const ragdoll = states.find((each) => isRagdoll(each) && ownerOf(each) === state.entity);
      drawGhost(frame, theirs, displayed(state), ragdoll);
      if (frame.viewer.isOn(trails)) drawTrail(frame, theirs, state.entity);
    }
  },
};

function drawGhost(frame: Frame, theirs: Frame, state: StateRecord, ragdoll: StateRecord | undefined): void {
  const { viewer, pen } = frame;
  const [{ space }, other] = [viewer, theirs.viewer];
  const { entity = "" } = state;
  const held = viewer.cache.stateAt(frame.peer, entity, frame.tick);
  const own = held && displayed(held);
  const gap = own && gapBetween(own, space, state, other.space);
  const gapCm = gap === undefined ? Infinity : gap / space.cm(1);
  const doing = doingOf(theirs, entity);
  const isApart = gapCm >= SAME_PLACE_CM;
  const differs = isApart || own?.yaw !== state.yaw || doing !== doingOf(frame, entity);
  if (!differs && entity !== viewer.entity.get()) return;

  const look = { key: `run/${other.session.get().id}/${entity}`, color: B_COLOR, opacity: OPACITY };
  if (differs && space.toScene.equals(other.space.toScene)) drawPawn(theirs, state, look, ragdoll);
  else if (differs) drawPawn(frame, carriedState(state, other.space, space), look);
  if (own?.position && isApart) {
    const centre = carried(vector(state.position), other.space, space);
    pen.line(vector(own.position), centre, { color: B_COLOR, onTop: true });
  }
  const where = gap === undefined ? "not in A" : isApart ? `${gapCm.toFixed(1)} cm from A` : "same place";
  const words = [`B: ${entity}`, doing, where].filter(Boolean).join(" · ");
  pen.label(carried(headOf(other, state), other.space, space), words, B_COLOR, "strong");
}

function doingOf({ viewer, peer, tick }: Frame, entity: string): string | undefined {
  return viewer.cache.range("span", atTick(tick), { peer, entity })[0]?.name;
}

function headOf(viewer: Viewer, state: StateRecord) {
  const { space } = viewer;
  return feetOf(space, state).addScaledVector(space.up, heightOf(viewer, state) + space.cm(LABEL_GAP_CM));
}

function drawTrail({ viewer, pen }: Frame, theirs: Frame, entity: string | undefined): void {
  const { cache, space, tickRate } = theirs.viewer;
  const ticks = { from: Math.ceil(theirs.tick - SECONDS_BEHIND * tickRate), to: theirs.tick };
  const states = cache.range("state", ticks, { peer: theirs.peer, entity });
  const place = (state: StateRecord) =>
    carried(feetOf(space, state).addScaledVector(space.up, space.cm(TRAIL_LIFT_CM)), space, viewer.space);
  const dash = Math.ceil(DASH_SECONDS * tickRate);
  for (const [index, state] of states.entries()) {
    const before = states[index - 1];
    // Only a gap no longer than a dash is left out, or a game that seldom records would lose whole stretches.
    const isGap = before && state.tick - before.tick <= dash && Math.floor(state.tick / dash) % 2 !== 0;
    if (before?.position && state.position && !before.removed && !isGap) {
      pen.line(place(before), place(state), { color: B_COLOR, width: 2.5 });
    }
  }
}
