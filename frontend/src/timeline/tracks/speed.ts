import { vector } from "../../core/space";
import type { Viewer } from "../../core/viewer";
import type { StateRecord } from "../../records/types";
import { statePlotTrack } from "../plot";
import type { TrackSource } from "../track";

export const speedTracks: TrackSource = (subject) => {
  const { viewer, entity } = subject;
  if (viewer.cache.streams("state", { entity }).length === 0) return [];
  const unit = `${viewer.space.units}/s`;
  return [statePlotTrack(subject, { label: "speed", unit, read: (state) => speedOf(viewer, entity, state) })];
};

/** The recorded velocity's length or, for a game that records none, how far it came since its state before. */
function speedOf({ cache, tickRate }: Viewer, entity: string, state: StateRecord): number | undefined {
  if (state.velocity) return Math.hypot(...state.velocity);
  const before = cache.stateAt(state.peer, entity, state.tick - 1);
  if (!before?.position || !state.position) return undefined;
  return (vector(state.position).distanceTo(vector(before.position)) * tickRate) / (state.tick - before.tick);
}
