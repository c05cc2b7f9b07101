import type { Viewer } from "../core/viewer";
import { recordById } from "../data/recordById";
import { correctionFor } from "../net/corrections";
import type { AnyRecord } from "../records/types";

/** Time for the press or the packet that led to the trouble. */
const LEAD_SECONDS = 1;

/** The tick to fork at so that a correction, with all of its group, or a refusal might not happen. */
export function tickBefore(viewer: Viewer, record: AnyRecord | undefined): number | undefined {
  const correction = correctionFor(viewer.cache, record);
  const trouble = correction ?? (record?.type === "decision" && record.outcome === "refused" ? record : undefined);
  if (!trouble) return undefined;
  // A group has the `id` of its first correction, which may have to be fetched.
  const { value: first } = recordById(viewer, { ...trouble, id: correction?.fields?.group });
  if (first === undefined) return undefined;
  return Math.max(0, (first ?? trouble).tick - Math.round(LEAD_SECONDS * viewer.tickRate));
}
