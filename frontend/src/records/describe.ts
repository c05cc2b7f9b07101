import { combatDetail } from "../combat/events";
import { headlineOf, reasonOf } from "./decision";
import { formatValue, plural } from "./format";
import { logLineOf } from "./logs";
import { type AnyRecord, type CheckRecord, type Hit, isCorrection, type MoveRecord } from "./types";

export interface Description {
  title: string;
  detail: string;
}

/** A record in a few words, for tooltips, lists and headings. */
export function describeRecord(record: AnyRecord): Description {
  const line = logLineOf(record);
  if (line) return { title: line.message, detail: line.level };
  const title = formatValue(record.name ?? record.type);
  switch (record.type) {
    case "check":
      return { title, detail: `${record.shape ?? "line"}, ${checkResult(record)}` };
    case "span":
      return { title, detail: spanLength(record.tick, record.endTick) };
    case "move":
      return { title: `Move ${record.seq ?? ""}`.trim(), detail: moveResult(record) };
    case "decision":
      return { title: headlineOf(record), detail: reasonOf(record) };
    case "event":
      return { title, detail: isCorrection(record) ? correctionDetail(record) : combatDetail(record) };
    case "shape":
      return { title, detail: [record.shape, record.layer].filter(Boolean).join(", ") };
    case "state":
      return { title: record.entity ?? title, detail: formatValue(record.position) };
  }
}

/** What a hit touched, as exactly as the record says. */
export function hitTarget(hit: Hit): string {
  if (hit.actor === "world" && hit.component) return hit.component;
  return [hit.actor, hit.component].filter(Boolean).join(" ") || "something";
}

function checkResult({ hits = [] }: CheckRecord): string {
  const [first] = hits;
  if (!first) return "no hit";
  const more = hits.length > 1 ? ` and ${hits.length - 1} more` : "";
  return `${first.startedInside ? "inside" : "hit"} ${hitTarget(first)}${more}`;
}

function correctionDetail({ fields }: AnyRecord): string {
  return formatValue(fields?.summary ?? (fields?.error === undefined ? "" : `error ${formatValue(fields.error)}`));
}

function spanLength(tick: number, endTick: number | null | undefined): string {
  if (endTick == null) return `from tick ${tick}, still open`;
  return `ticks ${tick} to ${endTick} (${plural(endTick - tick + 1, "tick")})`;
}

function moveResult({ outcome, tick, arrivedTick }: MoveRecord): string {
  const result = outcome ?? "in flight";
  return arrivedTick == null ? result : `${result}, arrived after ${plural(arrivedTick - tick, "tick")}`;
}
