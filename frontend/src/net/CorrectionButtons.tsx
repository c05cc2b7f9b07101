import "../why/why.css";
import { plural } from "../records/format";
import { countsOf } from "../timeline/wholeSession";
import { useSignal, useTracks } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { correctionCount, goToCorrection } from "./correctionJumps";

/** Steps through the corrections, in a session that has any. */
export function CorrectionButtons() {
  const viewer = useTracks();
  const entity = useSignal(viewer.entity);
  useSignal(countsOf(viewer).revision);
  const own = correctionCount(viewer, entity);
  const count = own === 0 ? correctionCount(viewer, undefined) : own;
  if (count === 0) return null;
  return (
    <div className="jump-buttons" title={own !== 0 ? `The corrections of ${entity}` : "Everyone's corrections"}>
      <IconButton
        icon="back"
        label="Previous correction"
        shortcut="Shift+C"
        onClick={() => goToCorrection(viewer, -1)}
      />
      {count === undefined ? "corrections" : plural(count, "correction")}
      <IconButton icon="forward" label="Next correction" shortcut="C" onClick={() => goToCorrection(viewer, 1)} />
    </div>
  );
}
