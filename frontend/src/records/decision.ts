import { formatValue } from "./format";
import { asVec3, type DecisionRecord, type Fields, type Hit, isFields, type Vec3 } from "./types";

/** The name of a request to end what is running, and the value of a field that names no move. */
export const NOTHING = "None";

export interface Blocker extends Hit {
  levelIndex?: number;
}

export interface Step {
  /** Tells it from the decision's other steps and candidates. */
  key: string;
  name: string;
  /** Absent for a step that only notes a value. */
  passed: boolean | undefined;
  value: unknown;
  limit: unknown;
  comparison: string | undefined;
  unit: string | undefined;
  checks: readonly unknown[];
  blocker: Blocker | undefined;
}

export interface Candidate {
  key: string;
  name: string;
  position: Vec3 | undefined;
  chosen: boolean;
  score: number | undefined;
  reason: string | undefined;
}

export function textOf(value: unknown): string | undefined {
  return value == null ? undefined : formatValue(value);
}

/** The objects of a recorded list. A bare value stands for one of that name. */
export function entriesOf(list: unknown): Fields[] {
  return Array.isArray(list) ? list.map((entry) => (isFields(entry) ? entry : { name: entry })) : [];
}

export function stepsOf({ steps }: DecisionRecord): Step[] {
  return entriesOf(steps).map((step, index) => ({
    key: `step/${index}`,
    name: textOf(step.name) ?? `condition ${index + 1}`,
    passed: typeof step.passed === "boolean" ? step.passed : undefined,
    value: step.value,
    limit: step.limit,
    comparison: textOf(step.comparison),
    unit: textOf(step.unit),
    checks: Array.isArray(step.checks) ? step.checks : [],
    blocker: isFields(step.blocker) ? { ...step.blocker, point: asVec3(step.blocker.point) } : undefined,
  }));
}

export function candidatesOf({ fields }: DecisionRecord): Candidate[] {
  return entriesOf(fields?.candidates).map((candidate, index) => ({
    key: `candidate/${index}`,
    name: textOf(candidate.name) ?? `candidate ${index + 1}`,
    position: asVec3(candidate.position),
    chosen: candidate.chosen === true,
    score: typeof candidate.score === "number" ? candidate.score : undefined,
    reason: textOf(candidate.reason),
  }));
}

/** What happened, such as "Mantle was refused". */
export function headlineOf(decision: DecisionRecord): string {
  const { outcome, fields } = decision;
  const running = textOf(fields?.running) ?? "what was running";
  const isEnd = decision.name === NOTHING;
  const name = isEnd ? `Ending ${running}` : (textOf(decision.name) ?? "A decision");
  if (outcome === "refused" || outcome === "ignored" || outcome === "queued") return `${name} was ${outcome}`;
  if (isEnd) return `${textOf(fields?.running) ?? "A move"} ended`;
  if (outcome === "overrode") return `${name} overrode ${running}`;
  const chosen = candidatesOf(decision).find((candidate) => candidate.chosen);
  if (chosen) return `${name} chose ${chosen.name}`;
  if (outcome === "started") return `${name} started`;
  return outcome == null ? name : `${name}: ${formatValue(outcome)}`;
}

/** The reason, less any opening that repeats the headline. */
export function reasonOf(decision: DecisionRecord): string {
  const reason = textOf(decision.reason) ?? "";
  const repeated = `${headlineOf(decision)}: `;
  return reason.startsWith(repeated) ? reason.slice(repeated.length) : reason;
}

export function isReplayed({ fields }: Pick<DecisionRecord, "fields">): boolean {
  return fields?.replayed === true;
}

/** A replay repeats a refusal that has been shown already. */
export function isRefusal(decision: DecisionRecord): boolean {
  return decision.outcome === "refused" && !isReplayed(decision);
}

export function isQuiet(decision: DecisionRecord): boolean {
  return !isRefusal(decision) && (decision.outcome === "ignored" || decision.name === NOTHING || isReplayed(decision));
}

/** How much a decision tells: a refusal most, then a search, then a start, and a quiet one least. */
export function interestOf(decision: DecisionRecord): number {
  if (isRefusal(decision)) return 4;
  if (isQuiet(decision)) return 0;
  if (decision.fields?.candidates) return 3;
  return decision.outcome === "queued" ? 1 : 2;
}
