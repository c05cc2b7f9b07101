import { fieldPlot, hasField } from "../fieldPlot";
import { plotTrack } from "../plots/plotTrack";
import { fieldSource } from "../plots/source";
import type { TrackSource } from "../track";

/** The recorded velocity's length or, for a game that records none, how far it came since its state before. */
export const speedTracks: TrackSource = (subject) => {
  const { viewer, entity, peers } = subject;
  const plot = { label: "speed", unit: `${viewer.space.units}/s` };
  if (hasField(subject, "velocity")) return fieldPlot({ ...plot, path: "velocity.length" })(subject);
  if (!hasField(subject, "position")) return [];
  const query = { type: "state", entity, peers, path: "position", measure: "change" } as const;
  return [plotTrack({ ...plot, id: "plot/speed", sources: [fieldSource(viewer, query, viewer.tickRate)] })];
};
