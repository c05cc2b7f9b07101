import { atTick } from "../core/range";
import type { RecordCache } from "../data/cache";
import { groupOf } from "../data/pack";
import { type Blocker, entriesOf, textOf } from "../records/decision";
import { hitTarget } from "../records/describe";
import { asVec3, DEFAULT_PEER, type DecisionRecord, type ShapeRecord, type StateRecord } from "../records/types";

export interface Obstacle {
  label: string;
  /** Absent when the recording does not say what shape it has. */
  body?: ShapeRecord | StateRecord;
  /** Which of a mesh's triangles it is. */
  triangle?: number;
}

/** What a decision's blocker is in its peer's world: a level shape, a place that an entity reserves, or an entity. */
export function obstacleOf(cache: RecordCache, { peer, tick }: DecisionRecord, blocker: Blocker): Obstacle {
  const { actor = "world", component } = blocker;
  const state = cache.stateAt(peer, actor, tick);
  if (state) {
    // A state is taken after its tick, by when a reservation may have been given up.
    const reserved = [state, cache.stateAt(peer, actor, tick - 1)]
      .flatMap((holder) => entriesOf(holder?.reserved))
      .find((place) => textOf(place.name) === component);
    if (!reserved) return { label: actor, body: state };
    const place = { position: asVec3(reserved.position), extent: asVec3(reserved.extent) };
    return { label: `${actor}'s ${component}`, body: { type: "shape", shape: "cylinder", tick, peer, ...place } };
  }
  const body = [...new Set([peer, cache.clocks.server, DEFAULT_PEER])]
    .flatMap((owner) => cache.range("shape", atTick(tick), { peer: owner }))
    .find((shape) => groupOf(shape) === "level" && isShape(shape, blocker));
  const triangle = body?.shape === "mesh" ? blocker.item : undefined;
  const name = hitTarget({ ...blocker, actor });
  return { label: triangle === undefined ? name : `${name}, triangle ${triangle}`, body, triangle };
}

function isShape({ name, fields }: ShapeRecord, { levelIndex, component, actor }: Blocker): boolean {
  return levelIndex === undefined ? name === (component ?? actor) : fields?.levelIndex === levelIndex;
}
