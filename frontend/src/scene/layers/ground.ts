import { GridHelper } from "three";
import { COLORS } from "../../core/colors";
import { feetOf } from "../body";
import type { Layer } from "../layer";

const SIZE_CM = 20_000;
const CELLS = 200;

/** Stands in for a level where none was recorded: a grid of metres, under the first pawn where it was first seen. */
export const ground: Layer = {
  id: "ground",
  label: "Ground grid",
  on: true,
  draw({ viewer: { cache, space }, peer, tick, keep }) {
    const [first] = cache.statesAt(peer, tick);
    if (!first) return;
    keep("ground", () => {
      const object = new GridHelper(space.cm(SIZE_CM), CELLS, COLORS.line, COLORS.line);
      object.geometry.rotateX(Math.PI / 2).applyMatrix4(space.upright);
      object.position.copy(feetOf(space, first));
      return { object, dispose: () => object.dispose() };
    });
  },
};
