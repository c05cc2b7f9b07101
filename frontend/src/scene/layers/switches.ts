import { hasUseFor, isSimulated } from "../../core/contents";
import type { Viewer } from "../../core/viewer";
import type { RecordType } from "../../records/types";
import type { Layer } from "../layer";
import { layersOf } from ".";

type Need = readonly [type: RecordType, path?: string, value?: string];

/** The records without which a layer draws nothing, by its id. */
const NEEDS: Readonly<Record<string, Need>> = {
  correction: ["move"],
  capsules: ["state", "pose"],
  mirrorTwin: ["state", "pose"],
  gunfire: ["event", "name", "shot"],
  targeting: ["event", "name", "softTarget"],
  "shapes/blood": ["shape", "layer", "blood"],
  "checks/line": ["check"],
  "checks/extent": ["check", "shape"],
  "checks/point": ["check", "shape", "point"],
  "checks/replayed": ["check", "fields.replayed"],
  "checks/others": ["check"],
};

/** The layers that are worth a switch in this session. */
export function switchesOf(viewer: Viewer): Layer[] {
  return layersOf(viewer).filter(({ id }) => {
    const need = NEEDS[id];
    if (id === "ghost") return isSimulated(viewer) || viewer.session.get().peers.length > 1;
    return !need || hasUseFor(viewer, ...need);
  });
}
