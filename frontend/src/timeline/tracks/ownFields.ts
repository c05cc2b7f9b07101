import type { KnownField } from "../../api/findings";
import { fieldsOfType } from "../../core/contents";
import { fieldPlot } from "../fieldPlot";
import type { Track, TrackSource } from "../track";

const UNFOLDED = 3;

function varies({ min, max, values }: KnownField): boolean {
  return (min !== null && max !== null && min < max) || (values.includes("true") && values.includes("false"));
}

/** For another game: an entity's height, and each number or flag among its states' fields that ever changes. */
export const ownFieldTracks: TrackSource = (subject) => {
  const { space, session } = subject.viewer;
  if (session.get().simulated) return [];
  const paths = fieldsOfType(subject.viewer, "state")
    .filter(varies)
    .map(({ path }) => path);
  const height = { label: "height", path: `position.${session.get().up}`, unit: space.units };
  const fields = paths
    .filter((path) => path.startsWith("fields.") && path !== "fields.seq")
    .map((path) => ({ path, label: path.slice("fields.".length) }))
    .sort((a, b) => Number(b.label === "health") - Number(a.label === "health"));
  const plots = [...(paths.includes(height.path) ? [height] : []), ...fields].flatMap((plot) =>
    fieldPlot(plot)(subject).map((track) => ({ ...track, id: `field/${plot.path}` })),
  );
  return plots.length <= UNFOLDED + 1 ? plots : [...plots.slice(0, UNFOLDED), folded(plots.slice(UNFOLDED))];
};

function folded(children: Track[]): Track {
  const hint = children.map(({ label }) => label).join(", ");
  return { id: "fields", label: "more fields", hint, height: 18, reads: "state", gaps: () => [], draw() {}, children };
}
