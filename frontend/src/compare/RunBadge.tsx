import "./compare.css";
import type { Run } from "./pairing";

export function RunBadge({ run }: { run: Run }) {
  return <span className={`run-badge run-${run}`}>{run}</span>;
}
