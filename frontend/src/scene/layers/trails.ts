import type { Vector3 } from "three";
import type { Space } from "../../core/space";
import { SECONDS_BEHIND } from "../../data/loader";
import { endOf, type StateRecord } from "../../records/types";
import { heightOverFeet } from "../body";
import type { Frame, Layer } from "../layer";

/** Keeps a trail from sinking into the floor that it runs on. */
const LIFT_CM = 3;
/** A longer step, when the pawn has just spawned, is no way that it went. */
const RESPAWN_CM = 100;

/** Where each pawn's feet have been, in the colour of the span that it was in. */
export const trails: Layer = {
  id: "trails",
  label: "Trails",
  on: true,
  draw(frame) {
    for (const { entity, groups } of frame.viewer.cache.streams("state", { peer: frame.peer })) {
      if (groups.size === 0) drawTrail(frame, entity);
    }
  },
};

/** A state is on a trail for hundreds of frames. Its point depends on `standsOnPosition`, so there is a map for each. */
const POINTS = [new WeakMap<StateRecord, Vector3>(), new WeakMap<StateRecord, Vector3>()] as const;

function pointOf(space: Space, state: StateRecord): Vector3 | undefined {
  const points = POINTS[space.standsOnPosition ? 1 : 0];
  const known = points.get(state);
  if (known || !state.position) return known;
  const point = space.above(state.position, space.cm(LIFT_CM) - heightOverFeet(space, state));
  points.set(state, point);
  return point;
}

function drawTrail({ viewer, pen, peer, tick }: Frame, entity: string): void {
  const { cache, space, palette, tickRate } = viewer;
  const ticks = { from: Math.ceil(tick - SECONDS_BEHIND * tickRate), to: tick };
  const plain = { color: palette.peer(peer), width: 1.5 };
  const spans = cache
    .range("span", ticks, { peer, entity })
    .map((span) => ({ from: span.tick, to: endOf(span), ink: { color: palette.name(span.name), width: 3 } }));
  const hasSpawnedAt = (at: number): boolean =>
    cache
      .range("event", { from: at - tickRate, to: at + tickRate }, { entity })
      .some(({ name }) => /spawn/i.test(String(name)));
  let from: Vector3 | undefined;
  for (const state of cache.range("state", ticks, { peer, entity })) {
    const to = pointOf(space, state);
    if (from && to && (from.distanceTo(to) <= space.cm(RESPAWN_CM) || !hasSpawnedAt(state.tick))) {
      pen.line(from, to, spans.find((span) => span.from <= state.tick && state.tick <= span.to)?.ink ?? plain);
    }
    from = state.removed ? undefined : to;
  }
}
