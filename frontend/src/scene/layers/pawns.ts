import { atTick } from "../../core/range";
import type { StateRecord } from "../../records/types";
import { halfHeightOf } from "../body";
import { drawCapsulePawn } from "../capsulePawn";
import type { Frame, Layer, PawnLook } from "../layer";

/** Draws one entity's state. This is the one place to change how a pawn looks. */
export const drawPawn: (frame: Frame, state: StateRecord, look: PawnLook) => void = drawCapsulePawn;

function placedStates({ viewer, peer, tick }: Frame): StateRecord[] {
  return viewer.cache.statesAt(peer, tick).filter((state) => state.position);
}

export const pawns: Layer = {
  id: "pawns",
  label: "Pawns",
  on: true,
  draw(frame) {
    const color = frame.viewer.palette.peer(frame.peer);
    for (const state of placedStates(frame)) drawPawn(frame, state, { key: `pawn/${state.entity}`, color });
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
      const head = space.above(state.position, halfHeightOf(space, state) + space.cm(NAME_GAP_CM));
      const text = span ? `${entity} · ${span.name}` : entity;
      pen.label(head, text, span && palette.name(span.name));
    }
  },
};
