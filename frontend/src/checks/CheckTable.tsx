import "./checks.css";
import { useEffect, useMemo, useState } from "react";
import { CHECK_PAGE } from "../api/checks";
import { explain } from "../api/http";
import { around, type TickRange } from "../core/range";
import type { Switch, Viewer } from "../core/viewer";
import { isStandIn } from "../data/standIn";
import { sameRecord } from "../data/stream";
import { Selected } from "../inspector/Selected";
import { plural } from "../records/format";
import type { AnyRecord, CheckRecord } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import { Checkbox, Notice, PeerName } from "../ui/parts";
import { VirtualList } from "../ui/VirtualList";
import { useInspectorFor } from "../workspace/openTab";
import { CheckCells, Filters, GroupCells, Headings, tableFilter, tableLayout } from "./CheckTableParts";
import { listedChecks } from "./listed";
import { filtered, type Line, linesOf } from "./table";
import { type Checks, openCheck, useChecks } from "./useChecks";

const DRAW_LISTED: Switch = { id: "checks/listed", label: "Draw them all", on: false };

/** The checks of the selected range, or of this tick, with the selected one's hits below. */
export function CheckTable() {
  const viewer = useViewer();
  const filter = useSignal(tableFilter(viewer));
  const selection = useSignal(viewer.selection);
  const found = useChecks(filter);
  const passing = useMemo(() => filtered(found.checks, filter), [found.checks, filter]);
  useDrawn(passing);
  useInspectorFor((record) => record.type !== "check");
  return (
    <>
      <Scope found={found} count={passing.length} />
      <Filters checks={found.checks} />
      {found.status === "partial" && (
        <p className="banner" role="status">
          Partial: only the first {plural(CHECK_PAGE, "check")} were read, up to tick {found.checks.at(-1)?.tick}. Add a
          filter, or select fewer ticks.
        </p>
      )}
      <Headings />
      {passing.length > 0 ? <Rows checks={passing} /> : <Empty found={found} />}
      {selection?.type === "check" && (
        <div className="inspector inspector-dock check-dock">
          <Selected record={selection} />
        </div>
      )}
    </>
  );
}

function useDrawn(checks: readonly CheckRecord[]): void {
  const viewer = useViewer();
  useSignal(viewer.switches);
  const isDrawn = useSignal(viewer.range) !== undefined && viewer.isOn(DRAW_LISTED);
  useEffect(() => {
    if (isDrawn) listedChecks(viewer).set({ key: String(performance.now()), checks });
    return () => listedChecks(viewer).set(undefined);
  }, [viewer, isDrawn, checks]);
}

function Scope({ found: { ticks, status }, count }: { found: Checks; count: number }) {
  const viewer = useViewer();
  const hasRange = useSignal(viewer.range) !== undefined;
  return (
    <div className="check-scope">
      <p>
        <strong>{status === "loading" || status === "failed" ? "Checks" : plural(count, "check")}</strong>{" "}
        {hasRange ? `on ticks ${ticks.from} to ${ticks.to}` : `on tick ${ticks.from}`} ·{" "}
        <PeerName peer={useSignal(viewer.peer)} />
      </p>
      {hasRange && <Checkbox of={DRAW_LISTED} title="Draws the listed checks in the 3D view" />}
      {hasRange ? (
        <button type="button" className="link" onClick={() => viewer.range.set(undefined)}>
          This tick only
        </button>
      ) : (
        <button
          type="button"
          className="link"
          title="Or select a range in the timeline"
          onClick={() => viewer.range.set(secondRound(viewer))}
        >
          This second
        </button>
      )}
    </div>
  );
}

function secondRound({ bounds, tick, tickRate }: Viewer): TickRange {
  return around(bounds, tick, Math.ceil(tickRate));
}

function Empty({ found: { status, failure } }: { found: Checks }) {
  if (status === "loading") return <Notice title="Loading the checks…" />;
  if (status === "failed")
    return <Notice title="The checks could not be read">{failure} Select the range again to retry.</Notice>;
  return (
    <Notice title="No checks here">Clear a filter, turn to another peer, or select a range in the timeline.</Notice>
  );
}

function Rows({ checks }: { checks: readonly CheckRecord[] }) {
  const viewer = useViewer();
  const layout = useSignal(tableLayout(viewer));
  const selection = useSignal(viewer.selection);
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const lines = useMemo(() => linesOf(checks, layout, open), [checks, layout, open]);
  const selected = useMemo(
    () => lines.findIndex((line) => "check" in line && isCopy(line.check, selection)),
    [lines, selection],
  );
  const choose = (line: Line): void => {
    if ("check" in line) {
      openCheck(viewer, line.check).catch((error: unknown) => viewer.connection.problem.set(explain(error)));
      return;
    }
    const next = new Set(open);
    if (!next.delete(line.group.name)) next.add(line.group.name);
    setOpen(next);
  };
  return (
    <VirtualList label="Checks" items={lines} selected={selected} onChoose={choose}>
      {(line) => ("check" in line ? <CheckCells check={line.check} /> : <GroupCells {...line} />)}
    </VirtualList>
  );
}

/** A check of the service has no address in the cache, so it is told by what it asked. */
function isCopy(check: CheckRecord, other: AnyRecord | undefined): boolean {
  if (other?.type !== "check" || check.tick !== other.tick) return false;
  if (!isStandIn(check)) return sameRecord(check, other);
  const question = ({ peer, entity, id, name, start, end, fields }: CheckRecord): string =>
    JSON.stringify([peer, entity, id, name, start, end, fields?.seq]);
  return question(check) === question(other);
}
