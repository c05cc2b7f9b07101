import { type Finding, listFindings } from "../api/findings";
import { Fetched } from "../core/fetched";
import { showMarks } from "../core/markSets";
import { perViewer } from "../core/perViewer";
import { atTick } from "../core/range";
import { Signal, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { standInFor } from "../data/standIn";
import { type AnyRecord, NO_ENTITY } from "../records/types";
import { keptSignal } from "../workspace/address";
import type { Command } from "../workspace/command";
import { openTab } from "../workspace/openTab";
import { listOf, text } from "../workspace/readers";
import { type Filtered, filterFindings } from "./filter";
import { KINDS } from "./kinds";
import { landmarksOf } from "./landmarks";

/** Until they are expanded, the kinds share this many rows. */
const SHORT_LIST = 9;
const MIN_OF_A_KIND = 2;

export const filterText = keptSignal("find", "", text);
export const expandedKinds = keptSignal<string[]>("expand", [], listOf(text));

export interface Group {
  kind: Finding["kind"];
  all: readonly Finding[];
  shown: readonly Finding[];
}

/** The open session's findings, as the list and the timeline show them. */
class Findings {
  readonly fetched: Fetched<Finding[]>;
  readonly listed = new Signal<Filtered & { groups: readonly Group[] }>({
    findings: [],
    words: [],
    unknown: [],
    groups: [],
  });
  readonly wantsFocus = new Signal(false);

  constructor(private readonly viewer: Viewer) {
    this.fetched = new Fetched(viewer, listFindings);
    watch([this.fetched.answer, viewer.alignment.clocks, filterText(viewer), expandedKinds(viewer)], () => this.list());
    void this.fetched.follow();
    // A link's words may name a part of the level, which can arrive after the findings.
    const stop = viewer.panelRevision.subscribe(() => {
      if (!viewer.loader.has("shape", atTick(viewer.tick))) return;
      stop();
      this.list();
    });
  }

  open({ record }: Finding): void {
    this.viewer.jumpTo(standInFor(record));
  }

  /** Goes down or up the list as it is shown. */
  step(by: 1 | -1): void {
    const shown = this.listed.get().groups.flatMap((group) => group.shown);
    const at = shown.findIndex((finding) => isSelected(finding, this.viewer.selection.get()));
    const next = shown.at(at < 0 ? Math.min(by, 0) : (at + by) % shown.length);
    if (next) this.open(next);
  }

  private list(): void {
    const clocks = this.viewer.alignment.clocks.get();
    const all = (this.fetched.answer.get().value ?? []).map((it) => clocks.shownAbout(it, ["firstTick", "lastTick"]));
    const typed = filterText(this.viewer).get();
    const filtered = filterFindings(all, typed, typed ? landmarksOf(this.viewer) : []);
    const kinds = new Set(filtered.findings.map((finding) => finding.kind));
    const few = Math.max(MIN_OF_A_KIND, Math.floor(SHORT_LIST / kinds.size));
    const groups = (Object.keys(KINDS) as Finding["kind"][]).flatMap((kind) => {
      const all = filtered.findings.filter((finding) => finding.kind === kind);
      const shown = expandedKinds(this.viewer).get().includes(kind) ? all : all.slice(0, few);
      return all.length === 0 ? [] : [{ kind, all, shown }];
    });
    this.listed.set({ ...filtered, groups });
    const marks = groups.flatMap((group) => group.shown).map(markOf);
    showMarks(this.viewer.markSets, "findings", { kind: "finding", marks, open: (mark) => this.open(mark.finding) });
  }
}

function markOf(finding: Finding) {
  const { tick, entity, peer } = finding.record;
  return { tick, label: `${entity ?? peer}: ${finding.title}`, finding };
}

export function isSelected({ record }: Finding, selected: AnyRecord | undefined): boolean {
  return (
    selected?.type === record.type &&
    selected.tick === record.tick &&
    selected.peer === record.peer &&
    (selected.entity ?? NO_ENTITY) === (record.entity ?? NO_ENTITY) &&
    (record.name === null || String(selected.name) === record.name)
  );
}

export const findingsOf = perViewer((viewer) => new Findings(viewer));

export const FINDING_COMMANDS: readonly Command[] = [
  { title: "Next finding", key: "j", run: (viewer) => findingsOf(viewer).step(1) },
  { title: "Previous finding", key: "Shift+j", run: (viewer) => findingsOf(viewer).step(-1) },
  {
    title: "Filter the findings",
    run: (viewer) => {
      openTab(viewer, "findings");
      findingsOf(viewer).wantsFocus.set(true);
    },
  },
];
