import type { Cell, Sample } from "../api/sweeps";

export const METRICS = {
  corrections: { label: "Corrections", caption: "Corrections in a run, the mean" },
  error: { label: "Error", caption: "Error in cm, the largest" },
  failed: { label: "Failed expectations", caption: "Failed expectations in a run, the mean" },
} as const;

export type Metric = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** The other figures settle a tie. */
export function worstFirst({ runs }: Cell, metric: Metric): Sample[] {
  const order = [metric, "failed", "error", "corrections"] as const;
  return [...runs].sort((a, b) => order.map((key) => b[key] - a[key]).find((gap) => gap !== 0) ?? a.seed - b.seed);
}

/** From a dim red to a bright amber. Lightness rises all the way, so it reads without its hue. */
export function heatStyle(share: number): { background: string; color: string } {
  return {
    background: `oklch(${0.3 + 0.53 * share} ${0.07 + 0.09 * Math.sqrt(share)} ${15 + 60 * share})`,
    color: share > 0.52 ? "#101318" : "#ffffff",
  };
}
