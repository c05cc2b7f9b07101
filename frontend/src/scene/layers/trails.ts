import { SECONDS_BEHIND } from "../../data/loader";
import { endOf, type StateRecord } from "../../records/types";
import { feetOf } from "../body";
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

function drawTrail({ viewer, pen, peer, tick }: Frame, entity: string): void {
  const { cache, space, palette, tickRate } = viewer;
  const ticks = { from: Math.ceil(tick - SECONDS_BEHIND * tickRate), to: tick };
  const spans = cache.range("span", ticks, { peer, entity });
  const place = (state: StateRecord) => feetOf(space, state).addScaledVector(space.up, space.cm(LIFT_CM));
  const hasSpawnedAt = (at: number): boolean =>
    cache
      .range("event", { from: at - tickRate, to: at + tickRate }, { entity })
      .some(({ name }) => /spawn/i.test(String(name)));
  let before: StateRecord | undefined;
  for (const state of cache.range("state", ticks, { peer, entity })) {
    if (before?.position && state.position && !before.removed) {
      const span = spans.find((candidate) => candidate.tick <= state.tick && state.tick <= endOf(candidate));
      const ink = span ? { color: palette.name(span.name), width: 3 } : { color: palette.peer(peer), width: 1.5 };
      const [from, to] = [place(before), place(state)];
      if (from.distanceTo(to) <= space.cm(RESPAWN_CM) || !hasSpawnedAt(state.tick)) pen.line(from, to, ink);
    }
    before = state;
  }
}
