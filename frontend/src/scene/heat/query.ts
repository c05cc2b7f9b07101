import { hasUseFor } from "../../core/contents";
import type { Viewer } from "../../core/viewer";
import { RECORD_TYPES, type RecordType } from "../../records/types";
import { keptSignal } from "../../workspace/address";
import { openTab } from "../../workspace/openTab";
import { listOf, objectOf, oneOf, text } from "../../workspace/readers";
import { frameLevel } from "../camera/framing";

export const CELL_SIZES_CM = [25, 50, 100, 200, 500, 2000] as const;
const USUAL_CELL_CM = 100;

/** Which records the heat map counts. An empty type, peer or entity lets all through. */
export interface HeatQuery {
  type: RecordType | "";
  peer: string;
  entity: string;
  where: string[];
  cellCm: (typeof CELL_SIZES_CM)[number];
}

export const heatQuery = keptSignal<HeatQuery | null>(
  "heat",
  null,
  objectOf<HeatQuery>({
    type: oneOf(["", ...RECORD_TYPES]),
    peer: text,
    entity: text,
    where: listOf(text),
    cellCm: oneOf(CELL_SIZES_CM),
  }),
);

/** The peer on show is named where every peer has its own copy of a record. */
export const HEAT_PRESETS: Readonly<Record<string, (peer: string) => Partial<HeatQuery>>> = {
  Corrections: () => ({ type: "event", where: ["name=correction"] }),
  Refusals: (peer) => ({ type: "decision", peer, where: ["outcome=refused"] }),
  Deaths: (peer) => ({ type: "event", peer, where: ["name=death"] }),
  Positions: (peer) => ({ type: "state", peer }),
  "Stuck checks": (peer) => ({ type: "check", peer, where: ["hits.startedInside=true"] }),
};

/** Whether the session may have anything for the preset to count. */
export function suits(viewer: Viewer, { type, where = [] }: Partial<HeatQuery>): boolean {
  const [path, value] = where[0]?.split("=") ?? [];
  return !type || hasUseFor(viewer, type, path, value);
}

/** Shows where the records happened, in the selected range or else the whole session. A first map is shown from above. */
export function showHeatMap(
  viewer: Viewer,
  { type = "", peer = "", entity = "", where = [] }: Partial<HeatQuery>,
): void {
  const before = heatQuery(viewer).get();
  heatQuery(viewer).set({ type, peer, entity, where, cellCm: before?.cellCm ?? USUAL_CELL_CM });
  openTab(viewer, "heat");
  if (!before) {
    viewer.camera.set("top");
    frameLevel(viewer);
  }
  viewer.markStep();
}
