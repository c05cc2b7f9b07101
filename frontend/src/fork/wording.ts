import type { Changes } from "../api/forks";
import { isFields } from "../records/types";

/** Each change in a few words. */
export function changesOf({ set, inputs, level }: Changes): string[] {
  const { remove, ...lists } = level;
  const nameOf = (part: unknown): string => String((isFields(part) && (part.name ?? part.file)) || "a part");
  return [
    ...Object.entries(set).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
    ...Object.keys(inputs).map((pawn) => `new inputs for ${pawn}`),
    ...[remove ?? []].flat().map((name) => `without ${name}`),
    ...Object.values(lists)
      .flat()
      .map((part) => `${nameOf(part)} placed anew`),
  ];
}

export function summaryOf(changes: Changes): string {
  return changesOf(changes).join(", ") || "no changes";
}
