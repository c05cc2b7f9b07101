import { COLORS } from "../../core/colors";
import { SECONDS_BEHIND } from "../../data/loader";
import { feetOf } from "../body";
import type { Layer } from "../layer";

/** Stands in for a level where none was recorded: a grid of metres, as low as the chosen entity has lately been. */
export const ground: Layer = {
  id: "ground",
  label: "Ground grid",
  on: true,
  draw({ viewer: { cache, space, entity, tickRate }, peer, tick, keep, surfaces, pen }) {
    const whose = entity.get() ?? cache.statesAt(peer, tick)[0]?.entity ?? "";
    const lately = cache.history(peer, whose, { from: Math.ceil(tick - SECONDS_BEHIND * tickRate), to: tick });
    const places = lately.filter((state) => state.position).map((state) => feetOf(space, state));
    const feet = places.at(-1);
    if (!feet) return;
    const lowest = places.reduce((least, place) => Math.min(least, place.dot(space.up)), Infinity);
    const below = feet.clone().addScaledVector(space.up, lowest - feet.dot(space.up));
    keep("ground", () => surfaces.backdrop()).object.matrix.copy(space.placeBody({ position: below.toArray() }));
    pen.line(feet, below, { color: COLORS.muted, width: 1, opacity: 0.6 });
  },
};
