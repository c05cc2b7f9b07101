import { drawSearch, isSearch } from "../../combat/targeting";
import { COLORS } from "../../core/colors";
import { perViewer } from "../../core/perViewer";
import { Signal } from "../../core/signal";
import { sameRecord } from "../../data/stream";
import type { ShapeRecord } from "../../records/types";
import { drawDecision } from "../../why/draw";
import type { Frame, Layer } from "../layer";
import type { SolidHit } from "../picker";
import { drawCheck } from "./checks";
import { drawOutline } from "./shapes";

const INK = { color: COLORS.selected, width: 2, onTop: true };

/** Where the selected solid was clicked. */
export const pickedFace = perViewer(() => new Signal<SolidHit | undefined>(undefined));

/** Lights the selected check, shape or decision, wherever the playhead is and whether or not its own layer is on. */
export const selection: Layer = {
  id: "selection",
  label: "Selection",
  on: true,
  sources: (viewer) => [pickedFace(viewer)],
  draw(frame) {
    const record = frame.viewer.selection.get();
    if (record?.type === "check") drawCheck(frame, record, "lit");
    if (record?.type === "decision" && record.peer === frame.peer)
      (isSearch(record) ? drawSearch : drawDecision)(frame, record);
    if (record?.type === "shape") (record.shape === "mesh" ? drawFace : drawOutline)(frame, record, INK);
  },
};

/** A mesh may be the whole level, so only the clicked triangle is lit. Its number is a hit's `item`. */
function drawFace({ viewer, pen, surfaces }: Frame, mesh: ShapeRecord): void {
  const picked = pickedFace(viewer).get();
  if (picked?.face === undefined || !sameRecord(picked.record, mesh)) return;
  const corners = surfaces.triangle(mesh.asset ?? "", picked.face) ?? [];
  const placed = corners.map((corner) => corner.applyMatrix4(viewer.space.place(mesh)));
  pen.path([...placed, ...placed.slice(0, 1)], INK);
  pen.label(picked.point, `${mesh.name ?? "mesh"} · triangle ${picked.face}`, INK.color, "strong");
}
