import { type ReactNode, useState } from "react";
import type { DiffSummary, PairedCount } from "../api/diffs";
import { formatNumber, formatValue } from "../records/format";
import { useViewer } from "../ui/hooks";
import { PeerName, Section } from "../ui/parts";
import { RunBadge } from "./RunBadge";

export interface PairedRow {
  label: string;
  peer?: string;
  a: string;
  b: string;
  /** Without it, whether the texts differ. */
  differs?: boolean;
}

export function DiffSummaryTables({ summary }: { summary: DiffSummary }) {
  const { units } = useViewer().space;
  const { left, right } = summary.corrections;
  const figures = (label: string, a = 0, b = 0): PairedRow => ({ label, a: formatNumber(a), b: formatNumber(b) });
  const counts = (rows: readonly PairedCount[]): PairedRow[] =>
    rows.map((row) => ({ ...figures(`${row.name} ${row.outcome ?? ""}`, row.left, row.right), peer: row.peer }));
  const corrections = [
    figures("count", left.count, right.count),
    figures(`mean error, ${units}`, left.meanError, right.meanError),
    figures(`largest error, ${units}`, left.maxError, right.maxError),
    ...Object.keys({ ...left.causes, ...right.causes }).map((cause) =>
      figures(`cause: ${cause}`, left.causes[cause], right.causes[cause]),
    ),
  ];
  const deaths = summary.deaths.map(({ entity, peer, left, right }) => ({
    label: entity ?? "",
    peer,
    a: formatValue(left),
    b: formatValue(right),
  }));
  const places = summary.finalPositions.map(({ entity, peer, left, right, distance }) => ({
    label: `${entity ?? ""}${distance ? `, ${formatNumber(distance)} ${units} apart` : ""}`,
    peer,
    a: left ? formatValue(left) : "gone",
    b: right ? formatValue(right) : "gone",
    differs: distance !== 0,
  }));
  return (
    <>
      <PairedSection title="Corrections" rows={left.count + right.count > 0 ? corrections : []} />
      <PairedSection title="Moves" rows={counts(summary.moves)} />
      <PairedSection title="Decisions" rows={counts(summary.decisions)} />
      <PairedSection title="Events" rows={counts(summary.events)} />
      <PairedSection title="Deaths, by tick" rows={deaths} isWide />
      <PairedSection title="Last positions" rows={places} isWide />
    </>
  );
}

interface Props {
  title: string;
  aside?: ReactNode;
  rows: readonly PairedRow[];
  /** For values that are longer than a count. */
  isWide?: boolean;
}

/** So few rows that are the same take less room than offering them would save. */
const FEW_SAME = 3;

/** A's values beside B's. Those that differ come first and are marked; the rest wait to be asked for. */
export function PairedSection({ title, aside, rows, isWide }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  const differs = (row: PairedRow): boolean => row.differs ?? row.a !== row.b;
  const same = rows.filter((row) => !differs(row));
  const isFew = same.length <= FEW_SAME;
  return (
    <Section foldable title={title} aside={aside}>
      <table className={isWide ? "fields paired paired-wide" : "fields paired"}>
        <thead>
          <tr>
            <td />
            <th scope="col">
              <RunBadge run="A" />
            </th>
            <th scope="col">
              <RunBadge run="B" />
            </th>
          </tr>
        </thead>
        <tbody>
          {[...rows.filter(differs), ...(showsAll || isFew ? same : [])].map((row) => (
            <tr key={`${row.label}/${row.peer}`} className={differs(row) ? "differs" : undefined}>
              <th scope="row" title={row.label}>
                {differs(row) && "≠ "}
                {row.label} {row.peer && <PeerName peer={row.peer} />}
              </th>
              <td>{row.a}</td>
              <td>{row.b}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!isFew && (
        <button type="button" className="row link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Hide" : "Show"} the {same.length} that are the same
        </button>
      )}
    </Section>
  );
}
