import type { Step } from "../records/decision";
import { formatValue } from "../records/format";

const BOUNDS = new Map([
  [">=", { sign: "≥", allows: "above" }],
  [">", { sign: ">", allows: "above" }],
  ["<=", { sign: "≤", allows: "below" }],
  ["<", { sign: "<", allows: "below" }],
]);
/** Leaves the larger of value and limit short of the gauge's end. */
const HEADROOM = 1.25;

export interface Measure {
  found: string;
  /** Absent where it would add nothing. */
  needed: string | undefined;
}

export function measureOf({ value, limit, comparison, unit, passed }: Step): Measure {
  // A narrow miss must not be rounded until it looks equal to its limit.
  const looksEqual = value !== limit && typeof value === "number" && formatValue(value) === formatValue(limit);
  const show = (amount: unknown): string =>
    [looksEqual ? String(amount) : formatValue(amount), unit].filter(Boolean).join(" ");
  const found = value === undefined ? "" : show(value);
  const goesWithoutSaying =
    comparison === undefined && (limit === "yes" || limit === true || (passed && value === limit));
  if (limit === undefined || goesWithoutSaying) {
    return { found, needed: undefined };
  }
  const sign = BOUNDS.get(comparison ?? "")?.sign ?? comparison;
  return { found, needed: [sign, show(limit)].filter(Boolean).join(" ") };
}

/** Places along a bar, from 0 to 1. */
export interface Gauge {
  value: number;
  allowedFrom: number;
  allowedTo: number;
}

export function gaugeOf({ value, limit, comparison }: Step): Gauge | undefined {
  if (typeof value !== "number" || typeof limit !== "number") return undefined;
  const low = Math.min(0, value, limit) * HEADROOM;
  const length = Math.max(0, value, limit) * HEADROOM - low || 1;
  const bound = (limit - low) / length;
  const allows = BOUNDS.get(comparison ?? "")?.allows;
  return {
    value: (value - low) / length,
    allowedFrom: allows === "below" ? 0 : bound,
    allowedTo: allows === "above" ? 1 : bound,
  };
}
