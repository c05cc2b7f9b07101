import type { RecordCache } from "../data/cache";
import type { DecisionRecord } from "../records/types";

/** The controlling peer's decision, which has the candidates. The server's only vets the result. */
export function searchBefore(
  cache: RecordCache,
  entity: string,
  tick: number,
  ticks: number,
): DecisionRecord | undefined {
  return cache
    .range("decision", { from: Math.ceil(tick - ticks), to: tick }, { entity })
    .findLast(({ name, fields }) => name === "SoftTarget" && fields?.candidates !== undefined);
}
