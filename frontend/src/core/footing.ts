import type { RecordCache } from "../data/cache";
import { EVERY_TICK } from "./range";
import { type Space, vector } from "./space";

/** A body whose centre were this near the floor would be sunk in it. */
const NEAR_CM = 30;
const LEVEL_ENOUGH = 0.7;
const CHECKS_TRIED = 200;

/** Whether an entity without an extent has found the floor at its own position, which must then be its feet. */
export function findsFloorAtPosition(cache: RecordCache, space: Space): boolean {
  const unsized = cache.streams("state").filter(({ keys }) => !keys.has("extent"));
  return unsized.some(({ peer, entity }) =>
    cache
      .range("check", EVERY_TICK, { peer, entity })
      .slice(0, CHECKS_TRIED)
      .some(({ tick, shape = "line", hits }) => {
        const { location, normal } = hits?.[0] ?? {};
        const position = cache.stateAt(peer, entity, tick)?.position;
        if (shape !== "line" || !location || !position || vector(normal).dot(space.up) < LEVEL_ENOUGH) return false;
        return vector(location).distanceTo(vector(position)) < space.cm(NEAR_CM);
      }),
  );
}
