import "../why/why.css";
import { plural } from "../records/format";
import { useRecords, useSignal } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { correctionsOf, goToCorrection } from "./corrections";

/** Steps through the corrections, in a session that has any. */
export function CorrectionButtons() {
  const viewer = useRecords();
  const entity = useSignal(viewer.entity);
  const own = correctionsOf(viewer.cache, { entity }).length;
  const count = own || correctionsOf(viewer.cache).length;
  if (count === 0) return null;
  return (
    <div className="jump-buttons" title={own > 0 ? `The corrections of ${entity}` : "Everyone's corrections"}>
      <IconButton
        icon="back"
        label="Previous correction"
        shortcut="Shift+C"
        onClick={() => goToCorrection(viewer, -1)}
      />
      {plural(count, "correction")}
      <IconButton icon="forward" label="Next correction" shortcut="C" onClick={() => goToCorrection(viewer, 1)} />
    </div>
  );
}
