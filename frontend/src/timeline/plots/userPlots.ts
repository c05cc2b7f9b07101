import { quoted } from "../../api/series";
import type { Viewer } from "../../core/viewer";
import { type AnyRecord, NO_ENTITY, RECORD_TYPES, type RecordType } from "../../records/types";
import { keptSignal } from "../../workspace/address";
import { listOf, objectOf, oneOf, text } from "../../workspace/readers";
import { rowKey, setEntityOpen, timelineOf } from "../state";
import type { Subject, Track } from "../track";
import { plotTrack } from "./plotTrack";
import { fieldSource } from "./source";

/** A plot that the user has asked for. */
export interface UserPlot {
  entity: string;
  type: RecordType;
  /** Of the records to read, or empty for all of the type. */
  name: string;
  path: string;
}

const MAX_PLOTS = 32;

export const userPlotsOf = keptSignal<readonly UserPlot[]>(
  "plots",
  [],
  listOf(objectOf<UserPlot>({ entity: text, type: oneOf(RECORD_TYPES), name: text, path: text }), MAX_PLOTS),
);

/** A plot of that field of the records that are like this one. A move's name only says how it was sent. */
export function plotOfField({ entity = NO_ENTITY, type, name }: AnyRecord, path: string): UserPlot {
  return { entity, type, name: type === "state" || type === "move" || typeof name !== "string" ? "" : name, path };
}

export function isPlotted(viewer: Viewer, plot: UserPlot): boolean {
  return userPlotsOf(viewer)
    .get()
    .some((other) => keyOf(other) === keyOf(plot));
}

/** Adds the plot and brings it into view, or takes it away. Past the limit, the oldest goes. */
export function togglePlot(viewer: Viewer, plot: UserPlot): void {
  const plots = userPlotsOf(viewer);
  const { filter, pinned, focus } = timelineOf(viewer);
  if (isPlotted(viewer, plot)) {
    plots.set(plots.get().filter((other) => keyOf(other) !== keyOf(plot)));
    pinned.set(pinned.get().filter(({ entity, track }) => rowKey(entity, track) !== keyOf(plot)));
    return;
  }
  plots.set([plot, ...plots.get()].slice(0, MAX_PLOTS));
  filter.set("");
  setEntityOpen(viewer, plot.entity, true);
  focus.set({ key: keyOf(plot) });
}

/** @param page the viewer whose plots they are; `subject` says whose records they show */
export function userPlotTracks(page: Viewer, { viewer, entity, peers }: Subject): Track[] {
  const plots = userPlotsOf(page).get();
  return plots
    .filter((plot) => plot.entity === entity)
    .map((plot) => {
      const { type, name, path } = plot;
      const source = fieldSource(viewer, {
        type,
        path,
        entity: entity === NO_ENTITY ? undefined : entity,
        // The plot was asked for in the inspector, so it has the peer that is shown there.
        peers: type === "state" ? [...new Set([...peers, page.peer.get()])] : [],
        where: name ? [`name=${quoted(name)}`] : [],
      });
      const label = `${type === "state" ? "" : `${name || type} `}${path.replace(/^fields\./, "")}`;
      const track = plotTrack({ id: idOf(plot), label, unit: "", sources: [source], height: 52 });
      return { ...track, remove: () => togglePlot(page, plot) };
    });
}

function idOf({ type, name, path }: UserPlot): string {
  return `${type}/${name}/${path}`;
}

function keyOf(plot: UserPlot): string {
  return rowKey(plot.entity, idOf(plot));
}
