import { compareFields, type FieldRow, sameValue } from "../records/fields";
import { formatValue } from "../records/format";
import type { AnyRecord } from "../records/types";
import { PeerName } from "../ui/parts";
import { canPlot, PlotButtons } from "./PlotButtons";
import { TickLink } from "./RecordRow";

const INDENT = 12;
const TICK_KEYS = ["endTick", "arrivedTick"];

interface Props {
  rows: readonly FieldRow[];
  /** The values that have changed since these are lit. */
  before?: readonly FieldRow[];
  /** The record that the rows' paths lead into. With it, each number can be plotted. */
  of?: AnyRecord;
}

/** Keys and values. */
export function FieldTable({ rows, before, of }: Props) {
  const earlier = before && new Map(before.map((row) => [row.path, row.value]));
  const plottable = rows.filter(({ path, value }) => path !== "id" && canPlot(value)).map(({ path }) => path);
  const hasButtons = new Set(plottable);
  return (
    <table className="fields">
      <tbody>
        {rows.map(({ path, label, depth, isGroup, value }) => {
          const changed = earlier && !isGroup && !sameValue(earlier.get(path), value);
          const was = changed ? ` (was ${formatValue(earlier.get(path))})` : "";
          return (
            <tr key={path} className={changed ? "changed" : undefined}>
              <th scope="row" title={path} style={{ paddingLeft: INDENT * (depth + 1) }}>
                {label}
              </th>
              <td title={isGroup ? undefined : JSON.stringify(value) + was}>
                {TICK_KEYS.includes(path) && typeof value === "number" ? (
                  <TickLink tick={value} />
                ) : (
                  !isGroup && formatValue(value)
                )}
              </td>
              {of && (
                <td className="plot-cell">
                  {hasButtons.has(path) && (
                    <PlotButtons record={of} path={path} value={value} isFirst={path === plottable[0]} />
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface Side {
  peer: string;
  values: object;
}

/** Two peers' values side by side, with those that differ first and lit. */
export function Comparison({ title, left, right }: { title: string; left: Side; right: Side }) {
  const rows = compareFields(left.values, right.values).sort((a, b) => Number(b.differs) - Number(a.differs));
  return (
    <table className="fields comparison">
      <thead>
        <tr>
          <th>{title}</th>
          <th>
            <PeerName peer={left.peer} />
          </th>
          <th>
            <PeerName peer={right.peer} />
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.path} className={row.differs ? "differs" : undefined}>
            <th scope="row" title={row.path}>
              {row.differs && "≠ "}
              {row.path}
            </th>
            <td title={JSON.stringify(row.left)}>{formatValue(row.left)}</td>
            <td title={JSON.stringify(row.right)}>{formatValue(row.right)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
