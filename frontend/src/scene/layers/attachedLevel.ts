import { getLevel } from "../../api/sessions";
import { Fetched } from "../../core/fetched";
import { perViewer } from "../../core/perViewer";
import { DEFAULT_PEER, type ShapeRecord } from "../../records/types";
import type { Tool } from "../layer";

/** The mesh that a user has attached to the session. Its value is null while there is none. */
export const attachedLevel = perViewer((viewer) => {
  const level = new Fetched(viewer, getLevel);
  if (!viewer.session.get().simulated) void level.refresh();
  return level;
});

export const attachedLevelTool: Tool = {
  sources: (viewer) => [attachedLevel(viewer).answer],
  draw({ viewer, keep, surfaces }) {
    const asset = attachedLevel(viewer).answer.get().value;
    if (asset == null) return;
    const tick = viewer.bounds.from;
    const shape: ShapeRecord = {
      type: "shape",
      tick,
      peer: DEFAULT_PEER,
      name: "level",
      shape: "mesh",
      layer: "level",
    };
    keep(`attached/${asset}`, () => surfaces.solid({ ...shape, asset }));
  },
};
