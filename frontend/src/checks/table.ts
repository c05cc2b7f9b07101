import type { CheckRecord } from "../records/types";

export const FACETS = ["purpose", "asker", "shape", "result"] as const;
export const COLUMNS = ["tick", ...FACETS] as const;
export type Facet = (typeof FACETS)[number];
export type Column = (typeof COLUMNS)[number];

/** The value that each facet must have. An empty one lets all through. */
export type Filter = Readonly<Record<Facet, string>>;
export const NO_FILTER: Filter = { purpose: "", asker: "", shape: "", result: "" };
const UNNAMED = "(none)";

export interface Layout {
  group: Facet | "none";
  sort: Column;
  descending: boolean;
}

export interface Group {
  name: string;
  checks: CheckRecord[];
  hits: number;
}

export type Line = { group: Group; isOpen: boolean } | { check: CheckRecord };

export function facetOf(check: CheckRecord, facet: Facet): string {
  switch (facet) {
    case "purpose":
      return String(check.name || UNNAMED);
    case "asker":
      return String(check.entity || UNNAMED);
    case "shape":
      return String(check.shape ?? "line");
    case "result":
      if (!check.hits?.length) return "miss";
      return check.hits[0]?.startedInside ? "inside" : "hit";
  }
}

export function filtered(checks: readonly CheckRecord[], filter: Filter): CheckRecord[] {
  const active = FACETS.filter((facet) => filter[facet] !== "");
  return checks.filter((check) => active.every((facet) => facetOf(check, facet) === filter[facet]));
}

/** As much of the filter as the service can apply. It cannot ask for a key that is absent. */
export function serviceFilter({ purpose, asker, shape, result }: Filter): { entity?: string; where: string[] } {
  const isNamed = (value: string): boolean => value !== "" && value !== UNNAMED;
  const quoted = (value: string): string => `"${value.replace(/["\\]/g, "\\$&")}"`;
  const where = [
    isNamed(purpose) && `name=${quoted(purpose)}`,
    isNamed(shape) && shape !== "line" && `shape=${quoted(shape)}`,
    result === "miss" && "hits.count=0",
    result === "hit" && "hits.count>0",
    result === "inside" && "hits.startedInside=true",
  ];
  return { entity: isNamed(asker) ? asker : undefined, where: where.filter((condition) => condition !== false) };
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The facet's values, in order of name, each with its checks in their given order. */
export function groupsOf(checks: readonly CheckRecord[], facet: Facet): Group[] {
  const groups = new Map<string, Group>();
  for (const check of checks) {
    const name = facetOf(check, facet);
    const group = groups.get(name) ?? { name, checks: [], hits: 0 };
    groups.set(name, group);
    group.checks.push(check);
    if (check.hits?.length) group.hits++;
  }
  return [...groups.values()].sort((a, b) => byName(a.name, b.name));
}

/** `checks` are in tick order, which also settles ties. */
export function sorted(checks: readonly CheckRecord[], { sort, descending }: Layout): readonly CheckRecord[] {
  if (sort === "tick") return descending ? checks.toReversed() : checks;
  const groups = groupsOf(checks, sort);
  return (descending ? groups.reverse() : groups).flatMap((group) => group.checks);
}

/** The largest group comes first, unless the table is sorted by what it is grouped by. */
export function linesOf(checks: readonly CheckRecord[], layout: Layout, open: ReadonlySet<string>): Line[] {
  const inOrder = sorted(checks, layout);
  if (layout.group === "none") return inOrder.map((check) => ({ check }));
  const groups = groupsOf(inOrder, layout.group);
  if (layout.sort !== layout.group) groups.sort((a, b) => b.checks.length - a.checks.length);
  else if (layout.descending) groups.reverse();
  return groups.flatMap((group): Line[] => {
    const isOpen = open.has(group.name);
    return [{ group, isOpen }, ...(isOpen ? group.checks.map((check) => ({ check })) : [])];
  });
}
