import type { Viewer } from "../../core/viewer";
import { keptSignal } from "../../workspace/address";
import { coordinate } from "../../workspace/readers";
import type { Rig } from "../camera/rig";
import type { Layer } from "../layer";
import type { Surfaces } from "../surfaces";

/** In metres above the chosen entity's centre: over a head, and under most ceilings. */
export const USUAL_CUT_HEIGHT = 1.3;

/** The height that the user has set. Without one, the level is sliced only indoors and from above. */
export const cutHeight = keptSignal<number | null>("cut", null, coordinate);

/** The cut moves with the camera, so `cutLevel` makes it on every frame and the layer is only its switch. */
export const cutaway: Layer = {
  id: "cutaway",
  label: "Cut away walls",
  on: true,
  sources: (viewer) => [cutHeight(viewer)],
  draw() {},
};

/** A camera that flies or rides with the player is among the walls, and needs them. */
export function cutLevel(viewer: Viewer, { mode, camera, target, subject = target }: Rig, surfaces: Surfaces): void {
  const { cut } = surfaces;
  cut.lookFrom(camera.position);
  if (!viewer.isOn(cutaway)) return;
  if (mode !== "top" && mode !== "fly") cut.openHole(target);
  const asked = cutHeight(viewer).get();
  const height = subject.y + (asked ?? USUAL_CUT_HEIGHT);
  if (asked !== null || mode === "top") cut.sliceAt(height, true);
  else if (mode === "fly" || mode === "player") return;
  else if (cut.hasRoof(subject, surfaces.meshes())) cut.sliceAt(height, false);
}
