import type { Layer } from "../layer";

/** Removes the roofs and walls between the camera and what it looks at. */
export const cutaway: Layer = {
  id: "cutaway",
  label: "Cut away walls",
  on: true,
  draw: ({ surfaces }) => surfaces.cutAway(),
};
