import type { Point } from "../core/marks";
import type { Viewer } from "../core/viewer";
import { sameRecord } from "../data/stream";
import type { Description } from "../records/describe";
import { recordTip } from "../ui/Tooltip";
import { pickedFace } from "./layers/selection";
import { measurement, rounded, wantsPoint } from "./measure";
import type { Picker } from "./picker";
import type { Stage } from "./stage";

/** A click places an end of the measure while that wants one, and picks otherwise. */
export function click(viewer: Viewer, { picker, target }: Stage, pixel: Point): void {
  const ends = measurement(viewer).get();
  if (wantsPoint(ends)) measurement(viewer).set([...ends, rounded(picker.placeAt(pixel, target))]);
  else pick(viewer, picker, pixel);
}

/** Lines win over solids. Clicking again goes on to the next thing under the pointer, as checks often overlap. */
function pick(viewer: Viewer, picker: Picker, pixel: Point): void {
  const solid = picker.solidAt(pixel);
  const under = [...picker.linesAt(pixel), ...(solid ? [solid.record] : [])];
  const next = under.findIndex((record) => sameRecord(record, viewer.selection.get())) + 1;
  const record = under[next] ?? under[0];
  pickedFace(viewer).set(solid && solid.record === record ? solid : undefined);
  viewer.select(record);
  // The inspector always shows the chosen entity's state, so a pawn needs no selection of its own.
  if (record?.type === "state") viewer.select(undefined);
}

/** What a click would pick. The level lies under nearly every pixel, so it has no tooltip. */
export function tipAt(picker: Picker, pixel: Point): Description | undefined {
  const record = picker.linesAt(pixel)[0] ?? picker.entityAt(pixel);
  return record && recordTip(record);
}
