import type { ComponentType } from "react";
import { CheckTable } from "../checks/CheckTable";
import { ProbePanel } from "../checks/ProbePanel";
import { CompareButton } from "../compare/Chooser";
import { DiffTab } from "../compare/DiffTab";
import { PairedInspector } from "../compare/PairedInspector";
import { DIFF_TAB } from "../compare/pairing";
import { hasUseFor, isSimulated } from "../core/contents";
import type { Viewer } from "../core/viewer";
import { OpenRunProgress } from "../editor/RunProgress";
import { SCENARIO_TAB, ScenarioTab } from "../editor/ScenarioTab";
import { OpenExpectDialog } from "../expect/ExpectButton";
import { FindingCount, FindingsTab } from "../findings/FindingsTab";
import { ForkButton } from "../fork/ForkButton";
import { ClocksButton } from "../net/ClocksDialog";
import { NoteCount, NotesTab } from "../notes/NotesTab";
import { HeatPanel } from "../scene/heat/HeatPanel";
import { SearchProgress, SearchTab } from "../search/SearchTab";
import { OpenSessionButtons } from "../sessions/SessionButtons";
import { SweepButton } from "../sweeps/SweepButton";
import { SessionFiles } from "../transfer/SessionFiles";
import { Outline } from "./Outline";

export interface Tab {
  /** What `openTab` and the address call it. */
  id: string;
  title: string;
  /** Mounted only while its tab is open, in a column. Give what scrolls the class `scroll`. */
  View: ComponentType;
  /** Shown after the title, such as a count. */
  Badge?: ComponentType;
  /** Without it, always. */
  available?(viewer: Viewer): boolean;
}

/** Findings, Search, Entities, Notes: in that order. The first is open at the start. */
export const LEFT_TABS: readonly Tab[] = [
  // One line a tab.
  { id: "findings", title: "Findings", View: FindingsTab, Badge: FindingCount },
  { id: "search", title: "Search", View: SearchTab, Badge: SearchProgress },
  { id: "entities", title: "Scene", View: Outline },
  { id: "notes", title: "Notes", View: NotesTab, Badge: NoteCount },
];

export const RIGHT_TABS: readonly Tab[] = [
  // One line a tab.
  { id: "inspector", title: "Inspector", View: PairedInspector },
  { id: DIFF_TAB, title: "Diff", View: DiffTab },
  { id: SCENARIO_TAB, title: "Scenario", View: ScenarioTab, available: isSimulated },
  { id: "checks", title: "Checks", View: CheckTable, available: (viewer) => hasUseFor(viewer, "check") },
  { id: "probe", title: "Probe", View: ProbePanel, available: isSimulated },
  { id: "heat", title: "Heat", View: HeatPanel },
];

/** Buttons at the right of the top bar, in this order. */
export const TOP_BAR_ITEMS: Readonly<Record<string, ComponentType>> = {
  // One line an item.
  progress: OpenRunProgress,
  labels: OpenSessionButtons,
  fork: ForkButton,
  compare: CompareButton,
  sweep: SweepButton,
  expect: OpenExpectDialog,
  clocks: ClocksButton,
  files: SessionFiles,
};
