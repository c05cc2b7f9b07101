import type { Viewer } from "../core/viewer";
import { jump } from "../timeline/jump";
import { countCorrections } from "../timeline/wholeSession";
import { correctionsOf, neighbour } from "./corrections";

/** In all of the session. Nothing while the service is counting. */
export function correctionCount(viewer: Viewer, entity: string | undefined): number | undefined {
  if (!viewer.loader.isHeavy) return correctionsOf(viewer.cache, { entity }).length;
  const { buckets, gaps } = countCorrections(viewer, entity);
  return gaps.length > 0 && !viewer.isLive ? undefined : [...buckets.values()].reduce((sum, count) => sum + count, 0);
}

/** Among the chosen entity's corrections or, if it has none, among everyone's. */
export function goToCorrection(viewer: Viewer, step: 1 | -1): void {
  const find = () => {
    const { cache, entity, tick, selection } = viewer;
    const whose = correctionCount(viewer, entity.get()) === 0 ? undefined : entity.get();
    const record = neighbour(correctionsOf(cache, { entity: whose }), { tick, selection: selection.get() }, step);
    return record && { record, tick: record.tick };
  };
  jump(viewer, { noun: "correction", direction: step, find });
}
