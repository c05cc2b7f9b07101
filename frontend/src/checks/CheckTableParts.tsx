import { useMemo } from "react";
import { isReplayed } from "../records/decision";
import { hitTarget } from "../records/describe";
import { plural } from "../records/format";
import type { CheckRecord } from "../records/types";
import { checkColor } from "../scene/layers/checks";
import { useSignal, useViewer } from "../ui/hooks";
import { Swatch } from "../ui/parts";
import { keptSignal } from "../workspace/address";
import { flag, objectOf, oneOf, text } from "../workspace/readers";
import {
  COLUMNS,
  type Column,
  FACETS,
  type Facet,
  type Filter,
  facetOf,
  type Group,
  groupsOf,
  type Layout,
  NO_FILTER,
} from "./table";

/** A menu of more values than this is of no use; the table can still be grouped by them. */
const MAX_OPTIONS = 300;
const GROUPINGS = ["none", ...FACETS] as const;

export const tableFilter = keptSignal<Filter>(
  "checkFilter",
  NO_FILTER,
  objectOf({ purpose: text, asker: text, shape: text, result: text }),
);

export const tableLayout = keptSignal<Layout>(
  "checkLayout",
  { group: "none", sort: "tick", descending: false },
  objectOf({ group: oneOf(GROUPINGS), sort: oneOf(COLUMNS), descending: flag }),
);

export function Filters({ checks }: { checks: readonly CheckRecord[] }) {
  const kept = tableLayout(useViewer());
  const layout = useSignal(kept);
  return (
    <div className="check-filters">
      {FACETS.map((facet) => (
        <FacetMenu key={facet} facet={facet} checks={checks} />
      ))}
      <select
        aria-label="Group by"
        className={layout.group === "none" ? undefined : "chosen"}
        value={layout.group}
        onChange={({ target }) => kept.set({ ...layout, group: oneOf(GROUPINGS)(target.value) ?? "none" })}
      >
        {GROUPINGS.map((group) => (
          <option key={group} value={group}>
            {group === "none" ? "No groups" : `Group by ${group}`}
          </option>
        ))}
      </select>
    </div>
  );
}

function FacetMenu({ facet, checks }: { facet: Facet; checks: readonly CheckRecord[] }) {
  const kept = tableFilter(useViewer());
  const filter = useSignal(kept);
  const present = useMemo(() => groupsOf(checks, facet).map(({ name }) => name), [checks, facet]);
  const names = new Set([...present.slice(0, MAX_OPTIONS), filter[facet]].filter(Boolean));
  return (
    <select
      aria-label={`Filter by ${facet}`}
      className={filter[facet] ? "chosen" : undefined}
      value={filter[facet]}
      onChange={({ target }) => kept.set({ ...filter, [facet]: target.value })}
    >
      <option value="">Any {facet}</option>
      {[...names].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Headings() {
  const kept = tableLayout(useViewer());
  const layout = useSignal(kept);
  const sortBy = (sort: Column): void =>
    kept.set({ ...layout, sort, descending: sort === layout.sort && !layout.descending });
  return (
    <div className="row check-headings">
      {COLUMNS.map((column) => (
        <button
          key={column}
          type="button"
          className={`check-${column}`}
          aria-label={`Sort by ${column}`}
          aria-pressed={column === layout.sort}
          onClick={() => sortBy(column)}
        >
          {column} {column === layout.sort && (layout.descending ? "↓" : "↑")}
        </button>
      ))}
    </div>
  );
}

export function CheckCells({ check }: { check: CheckRecord }) {
  const [hit] = check.hits ?? [];
  const purpose = `${facetOf(check, "purpose")}${isReplayed(check) ? " (replayed)" : ""}`;
  const result = `${facetOf(check, "result")} ${hit ? hitTarget(hit) : ""}`;
  return (
    <>
      <span className="check-tick muted">{check.tick}</span>
      <span className="check-purpose clip" title={purpose}>
        {purpose}
      </span>
      <span className="check-asker clip">{facetOf(check, "asker")}</span>
      <span className="check-shape clip">
        <Swatch color={checkColor(check)} /> {facetOf(check, "shape")}
      </span>
      <span className={hit ? "check-result clip" : "check-result muted"} title={result}>
        {result}
      </span>
    </>
  );
}

export function GroupCells({ group: { name, checks, hits }, isOpen }: { group: Group; isOpen: boolean }) {
  return (
    <>
      <strong className="grow">
        {isOpen ? "▾" : "▸"} {name}
      </strong>
      <span className="muted">
        {plural(checks.length, "check")} · {hits.toLocaleString("en")} hit
      </span>
    </>
  );
}
