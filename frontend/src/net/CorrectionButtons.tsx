import "../why/why.css";
import type { Viewer } from "../core/viewer";
import { plural } from "../records/format";
import { countCorrections, countsOf } from "../timeline/wholeSession";
import { useSignal, useTracks } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { correctionsOf, goToCorrection } from "./corrections";

/** Nothing while the service is counting. */
function countOf(viewer: Viewer, entity: string | undefined): number | undefined {
  if (!viewer.loader.isHeavy) return correctionsOf(viewer.cache, { entity }).length;
  const { buckets, gaps } = countCorrections(viewer, entity);
  return gaps.length > 0 && !viewer.isLive ? undefined : [...buckets.values()].reduce((sum, count) => sum + count, 0);
}

/** Steps through the corrections, in a session that has any. */
export function CorrectionButtons() {
  const viewer = useTracks();
  const entity = useSignal(viewer.entity);
  useSignal(countsOf(viewer).revision);
  const own = countOf(viewer, entity);
  const count = own === 0 ? countOf(viewer, undefined) : own;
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
