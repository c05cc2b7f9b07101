import type { Vector3 } from "three";
import { COLORS } from "../../core/colors";
import { around } from "../../core/range";
import { ticksIn } from "../../core/timeWindow";
import type { Viewer } from "../../core/viewer";
import { MAX_DETAILED_TICKS } from "../../data/loader";
import { feetOf } from "../body";
import type { Layer } from "../layer";

/** A faster step is a respawn or a teleport, and no way that can be walked. */
const FASTEST_CM_PER_SECOND = 10_000;

/** Where the chosen entity's feet go in the ticks that the timeline shows, in unbroken stretches. */
export function routeOf(viewer: Viewer): Vector3[][] {
  const { cache, space, tickRate } = viewer;
  const ticks = around(ticksIn(viewer.window.get()), viewer.tick, MAX_DETAILED_TICKS);
  const stretches: Vector3[][] = [];
  let before: { tick: number; feet: Vector3 } | undefined;
  for (const state of cache.history(viewer.peer.get(), viewer.entity.get() ?? "", ticks)) {
    const now = state.position && !state.removed ? { tick: state.tick, feet: feetOf(space, state) } : undefined;
    const reach = now && before ? (space.cm(FASTEST_CM_PER_SECOND) * (now.tick - before.tick)) / tickRate : 0;
    if (now && before && now.feet.distanceTo(before.feet) <= reach) stretches.at(-1)?.push(now.feet);
    else if (now) stretches.push([now.feet]);
    before = now;
  }
  return stretches;
}

/** Where no level was recorded, this gives the lie of the land. */
export const route: Layer = {
  id: "route",
  label: "Route",
  on: true,
  sources: (viewer) => [viewer.window],
  draw({ viewer, pen }) {
    for (const stretch of routeOf(viewer)) pen.path(stretch, { color: COLORS.muted, width: 1, opacity: 0.7 });
  },
};
