import { COLORS } from "../../core/colors";
import { drawDecision } from "../../why/draw";
import type { Layer } from "../layer";
import { drawCheck } from "./checks";
import { drawOutline } from "./shapes";

/** Lights the selected check, shape or decision, wherever the playhead is and whether or not its own layer is on. */
export const selection: Layer = {
  id: "selection",
  label: "Selection",
  on: true,
  draw(frame) {
    const record = frame.viewer.selection.get();
    if (record?.type === "check") drawCheck(frame, record, "lit");
    if (record?.type === "decision" && record.peer === frame.peer) drawDecision(frame, record);
    if (record?.type === "shape") drawOutline(frame, record, { color: COLORS.selected, width: 2, onTop: true });
  },
};
