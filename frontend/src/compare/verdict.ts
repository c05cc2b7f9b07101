import type { Diff, DiffSummary, PairedCount } from "../api/diffs";
import { formatNumber, plural } from "../records/format";
import { DEFAULT_PEER } from "../records/types";

const MAX_CLAUSES = 2;

/** One sentence on what B did otherwise than A. Corrections come first, then deaths, refusals and moves. */
export function verdictOf({ first, summary }: Diff, units: string, hasLeeway: boolean): string {
  if (!first) return `B is the same as A${hasLeeway ? ", but for what is tolerated or ignored" : " in every record"}.`;
  const clauses = clausesOf(summary, units).slice(0, MAX_CLAUSES);
  if (clauses.length > 0) return `B has ${clauses.join(", and ")}.`;
  const furthest = summary.finalPositions.toSorted((a, b) => (b.distance ?? 0) - (a.distance ?? 0))[0];
  const rest = furthest?.distance
    ? `${furthest.entity} ends ${formatNumber(furthest.distance)} ${units} away`
    : `differs in detail from tick ${first.tick}`;
  return `B has as many moves, corrections and outcomes as A, but ${rest}.`;
}

function clausesOf({ corrections, moves, decisions, events }: DiffSummary, units: string): string[] {
  const { left, right } = corrections;
  const [errorA, errorB] = [formatNumber(left.maxError), formatNumber(right.maxError)];
  const largerOrSmaller = errorA !== errorB && `corrections of up to ${errorB} ${units} where A's reach ${errorA}`;
  const isRefusal = ({ outcome }: PairedCount): boolean => outcome === "refused";
  const isDeath = ({ name }: PairedCount): boolean => name === "death";
  const telling = [
    left.count === right.count ? largerOrSmaller : counted("correction", left.count, right.count),
    mostChanged(events.filter(isDeath), () => "death"),
    mostChanged(decisions.filter(isRefusal), ({ name }) => `${name} refusal`),
    mostChanged(moves, ({ name }) => `${name} move`),
  ].filter(isClause);
  if (telling.length > 0) return telling;
  return [
    mostChanged(decisions, ({ name, outcome }) => `${outcome} ${name} decision`),
    mostChanged(events, ({ name }) => `${name} event`),
  ].filter(isClause);
}

function isClause(clause: string | false | undefined): clause is string {
  return typeof clause === "string";
}

/** Of one peer, since several record the same thing. */
function mostChanged(rows: readonly PairedCount[], nounOf: (row: PairedCount) => string): string | undefined {
  const change = ({ left, right }: PairedCount): number => Math.abs(left - right);
  const [row] = rows.filter(change).sort((a, b) => change(b) - change(a));
  const where = rows.some(({ peer }) => peer !== DEFAULT_PEER) ? ` on ${row?.peer}` : "";
  return row && counted(nounOf(row), row.left, row.right, where);
}

function counted(noun: string, inA: number, inB: number, where = ""): string {
  const ofB = inB === 0 ? `no ${noun}s` : plural(inB, noun);
  return `${ofB}${where} where A has ${inA === 0 ? "none" : inA.toLocaleString("en")}`;
}
