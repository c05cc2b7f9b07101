import type { RecordCache } from "../data/cache";
import { correctionFor, correctionsOf } from "../net/corrections";
import type { AnyRecord } from "../records/types";

/** Time for the press or the packet that led to the trouble. */
const LEAD_SECONDS = 1;

/** The tick to fork at so that a correction, with all of its group, or a refusal might not happen. */
export function tickBefore(cache: RecordCache, record: AnyRecord | undefined, tickRate: number): number | undefined {
  const correction = correctionFor(cache, record);
  const trouble = correction ?? (record?.type === "decision" && record.outcome === "refused" ? record : undefined);
  if (!trouble) return undefined;
  const group = correction?.fields?.group;
  const mates = group == null ? [] : correctionsOf(cache, { peer: trouble.peer, entity: trouble.entity });
  const first = mates.find(({ fields }) => fields?.group === group) ?? trouble;
  return Math.max(0, first.tick - Math.round(LEAD_SECONDS * tickRate));
}
