import { COLORS } from "../../core/colors";
import { vector } from "../../core/space";
import type { Viewer } from "../../core/viewer";
import type { StateRecord } from "../../records/types";
import { extentOf, halfHeightOf } from "../body";
import type { Frame, Layer } from "../layer";
import { placeShape } from "../solids";
import { layerLabel } from "./shapes";

const OBJECT_COLORS = new Map(Object.entries({ props: "#6b5a45", items: "#4d8560" }));
const NAME_GAP_CM = 8;
/** Every object's name would hide the pawns', so only a few near the chosen entity have one. The rest have a tooltip. */
const NAMED = { withinCm: 500, most: 4 };

/** A layer for each `layer` that states name, such as props and items. */
export function objectLayers({ cache, palette }: Viewer): Layer[] {
  const names = new Set(cache.streams("state").flatMap((stream) => [...stream.groups]));
  return [...names].map((name) => {
    const color = OBJECT_COLORS.get(name) ?? palette.layer(name);
    return {
      id: `objects/${name}`,
      label: layerLabel(name),
      on: true,
      color,
      draw(frame) {
        const states = cache.statesAt(frame.peer, frame.tick).filter((state) => state.layer === name && state.position);
        const named = nearest(frame, states);
        for (const state of states) drawObject(frame, state, color, named.includes(state));
      },
    };
  });
}

function nearest({ viewer: { cache, entity, space }, peer, tick }: Frame, states: StateRecord[]): StateRecord[] {
  const centre = vector(cache.stateAt(peer, entity.get() ?? "", tick)?.position);
  const away = (state: StateRecord): number => centre.distanceTo(vector(state.position));
  const near = states.filter((state) => away(state) <= space.cm(NAMED.withinCm));
  return near.sort((a, b) => away(a) - away(b)).slice(0, NAMED.most);
}

function drawObject({ viewer, keep, surfaces, pen }: Frame, state: StateRecord, color: string, named: boolean): void {
  const { space } = viewer;
  const { entity = "", asset } = state;
  const shape = asset ? "mesh" : (state.shape ?? "capsule");
  const extent = extentOf(space, state);
  const solid = keep(`object/${entity}/${shape}/${asset ?? extent}`, () =>
    surfaces.solid({ ...state, type: "shape", shape, extent }, color),
  );
  solid.record = state;
  solid.object.matrix.copy(placeShape(space, shape, state));
  const chosen = viewer.entity.get() === entity;
  if (!named && !chosen) return;
  const top = space.above(state.position, halfHeightOf(space, state) + space.cm(NAME_GAP_CM));
  pen.label(top, entity, chosen ? COLORS.accent : undefined, "note");
}
