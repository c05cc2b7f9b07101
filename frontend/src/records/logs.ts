import { COLORS } from "../core/colors";
import { formatValue } from "./format";
import type { AnyRecord } from "./types";

const LEVEL_COLORS = new Map<string, string>([
  ["fatal", COLORS.bad],
  ["error", COLORS.bad],
  ["warning", COLORS.warning],
  ["warn", COLORS.warning],
]);

export interface LogLine {
  message: string;
  level: string;
  /** Only for a warning or worse. */
  color: string | undefined;
}

/** What a recorder says in words: a log message, or that it dropped records. */
export function logLineOf({ type, name, fields }: AnyRecord): LogLine | undefined {
  if (type !== "event") return undefined;
  if (name === "recordsDropped") {
    return { message: `Records dropped: ${formatValue(fields?.count)}`, level: "recorder", color: COLORS.bad };
  }
  if (name !== "log" || fields?.message === undefined) return undefined;
  const level = formatValue(fields.level ?? "log");
  return { message: formatValue(fields.message), level, color: LEVEL_COLORS.get(level.toLowerCase()) };
}

/** The file and line that made the record. */
export function sourceOf({ fields }: AnyRecord): string | undefined {
  return typeof fields?.source === "string" && /:\d+$/.test(fields.source) ? fields.source : undefined;
}
