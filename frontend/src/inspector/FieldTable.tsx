import { memo } from "react";
import { compareFields, type FieldRow, sameValue } from "../records/fields";
import { formatValue } from "../records/format";
import type { AnyRecord } from "../records/types";
import { plotOfField, type UserPlot } from "../timeline/plots/userPlots";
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
          const shown = isGroup ? {} : { text: formatValue(value), title: JSON.stringify(value) + was };
          const tick = TICK_KEYS.includes(path) && typeof value === "number" ? value : undefined;
          const buttons = of && hasButtons.has(path) ? plotOfField(of, path) : {};
          return (
            <Row
              key={path}
              {...{ path, label, depth, changed, tick, ...shown, ...buttons }}
              hasPlotCell={of !== undefined}
              axes={Array.isArray(value) ? value.length : 0}
              isFirst={path === plottable[0]}
            />
          );
        })}
      </tbody>
    </table>
  );
}

interface RowProps extends Partial<UserPlot> {
  path: string;
  label: string;
  depth: number;
  changed: boolean | undefined;
  text?: string;
  title?: string;
  /** Makes the value a link. */
  tick: number | undefined;
  hasPlotCell: boolean;
  axes: number;
  isFirst: boolean;
}

/** Most of a state stays the same from tick to tick. Its rows take plain values, so that those are not rendered again. */
const Row = memo(function Row(props: RowProps) {
  const { path, label, depth, changed, text, title, tick, entity = "", type, name = "", axes, isFirst } = props;
  return (
    <tr className={changed ? "changed" : undefined}>
      <th scope="row" title={path} style={{ paddingLeft: INDENT * (depth + 1) }}>
        {label}
      </th>
      <td title={title}>{tick === undefined ? text : <TickLink tick={tick} />}</td>
      {props.hasPlotCell && (
        <td className="plot-cell">{type && <PlotButtons {...{ entity, type, name, path, axes, isFirst }} />}</td>
      )}
    </tr>
  );
});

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
