import { asNumber, isFields } from "../records/types";
import { statePlotTrack } from "./plot";
import type { TrackSource } from "./track";

export interface FieldPlot {
  label: string;
  /** Into a state, as the API's `where` spells it, such as `fields.health`. */
  path: string;
  unit?: string;
}

/** A built-in plot, for `TRACK_SOURCES`. Each entity whose states have the field gets it, with its peers overlaid. */
export function fieldPlot({ label, path, unit = "" }: FieldPlot): TrackSource {
  const read = (state: unknown) =>
    asNumber(path.split(".").reduce((value, key) => (isFields(value) ? value[key] : undefined), state));
  return (subject) => {
    const { viewer, entity, peers } = subject;
    const isRecorded = peers.some((peer) => read(viewer.cache.stateAt(peer, entity, viewer.tick)) !== undefined);
    return isRecorded ? [statePlotTrack(subject, { label, unit, read })] : [];
  };
}
