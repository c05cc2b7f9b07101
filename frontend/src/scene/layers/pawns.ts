import { atTick } from "../../core/range";
import { displayed } from "../../net/counterpart";
import { isPawn, type StateRecord } from "../../records/types";
import { drawPawn, drawRagdoll, heightOf } from "../../rig/draw";
import { isRagdoll, ownerOf } from "../../rig/ragdoll";
import { feetOf } from "../body";
import type { Frame, Layer, PawnLook } from "../layer";

function placedStates({ viewer, peer, tick }: Frame): StateRecord[] {
  return viewer.cache
    .statesAt(peer, tick)
    .filter((state) => state.position && isPawn(state) && !isRagdoll(state))
    .map(displayed);
}

function teamOf({ fields }: StateRecord): string | undefined {
  return fields?.team == null ? undefined : String(fields.team);
}

export const pawns: Layer = {
  id: "pawns",
  label: "Pawns",
  on: true,
  draw(frame) {
    const { palette, cache } = frame.viewer;
    const states = placedStates(frame);
    const hasTeams = new Set(states.flatMap((state) => teamOf(state) ?? [])).size > 1;
    const lookOf = (state: StateRecord): PawnLook => {
      const team = hasTeams ? teamOf(state) : undefined;
      return { key: `pawn/${state.entity}`, color: team === undefined ? palette.peer(frame.peer) : palette.team(team) };
    };
    const ragdolls = new Set(cache.statesAt(frame.peer, frame.tick).filter(isRagdoll));
    for (const state of states) {
      const own = [...ragdolls].find((ragdoll) => ownerOf(ragdoll) === state.entity);
      if (own) ragdolls.delete(own);
      drawPawn(frame, state, lookOf(state), own);
    }
    for (const ragdoll of ragdolls) drawRagdoll(frame, ragdoll, lookOf(ragdoll));
  },
};

const NAME_GAP_CM = 12;

/** Each pawn's name, and what it is doing. */
export const names: Layer = {
  id: "names",
  label: "Names",
  on: true,
  draw(frame) {
    const { viewer, pen, peer, tick } = frame;
    const { space, cache, palette } = viewer;
    for (const state of placedStates(frame)) {
      const { entity = "" } = state;
      const [span] = cache.range("span", atTick(tick), { peer, entity });
      const head = feetOf(space, state).addScaledVector(space.up, heightOf(viewer, state) + space.cm(NAME_GAP_CM));
      const text = span ? `${entity} · ${span.name}` : entity;
      pen.label(head, text, span && palette.name(span.name));
    }
  },
};
