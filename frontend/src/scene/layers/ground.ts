import { feetOf } from "../body";
import type { Layer } from "../layer";

/** Stands in for a level where none was recorded: a grid of metres, under the first pawn where it was first seen. */
export const ground: Layer = {
  id: "ground",
  label: "Ground grid",
  on: true,
  draw({ viewer: { cache, space }, peer, tick, keep, surfaces }) {
    const [first] = cache.statesAt(peer, tick);
    if (first) keep("ground", () => surfaces.backdrop(feetOf(space, first).toArray()));
  },
};
