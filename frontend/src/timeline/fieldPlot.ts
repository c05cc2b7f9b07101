import { plotTrack } from "./plots/plotTrack";
import { fieldSource } from "./plots/source";
import type { Subject, TrackSource } from "./track";

export interface FieldPlot {
  label: string;
  /** Into a state, as the API's `where` spells it, such as `fields.health`. */
  path: string;
  unit?: string;
}

/** A built-in plot, for `TRACK_SOURCES`. Each entity whose states have the field gets it, with its peers overlaid. */
export function fieldPlot({ label, path, unit = "" }: FieldPlot): TrackSource {
  return (subject) => {
    const { viewer, entity, peers } = subject;
    if (!hasField(subject, path)) return [];
    const sources = [fieldSource(viewer, { type: "state", entity, peers, path })];
    return [plotTrack({ id: `plot/${label}`, label, unit, sources })];
  };
}

/** Whether any of the entity's states seen so far has the path's first key, or its first under `fields`. */
export function hasField({ viewer, entity }: Subject, path: string): boolean {
  const key = path.split(".", path.startsWith("fields.") ? 2 : 1).join(".");
  return viewer.cache.streams("state", { entity }).some(({ keys }) => keys.has(key));
}
