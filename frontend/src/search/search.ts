import { listMatches } from "../api/findings";
import { explain } from "../api/http";
import { showMarks } from "../core/markSets";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { standInFor } from "../data/standIn";
import { keptSignal } from "../workspace/address";
import type { Command } from "../workspace/command";
import { openTab } from "../workspace/openTab";
import { text } from "../workspace/readers";
import { type Listed, MatchList, neighbourOf } from "./matchList";
import { type Mistake, mistakeIn, parametersOf, termsOf } from "./query";

const PAGE = 5000;
/** A search rests after so many more matches, and goes on if it is asked to. */
const BATCH = 100_000;
/** Past this, the page would run short of memory. */
export const MAX_MATCHES = 500_000;

export const queryOf = keptSignal("search", "", text);

export interface Progress {
  /** `stopped` is by the user, by a failure or after many matches. */
  status: "idle" | "searching" | "stopped" | "done";
  items: readonly Listed[];
  searchedTo?: number;
  mistake?: Mistake;
}

/** The open session's search. It asks for a page at a time, so giving up costs the service at most one page. */
class Search {
  readonly progress = new Signal<Progress>({ status: "idle", items: [] });
  readonly chosen = new Signal(-1);
  readonly wantsFocus = new Signal(false);
  private list = new MatchList();
  private running = new AbortController();

  constructor(private readonly viewer: Viewer) {
    queryOf(viewer).subscribe(() => this.restart());
    viewer.session.subscribe(() => this.progress.get().status === "done" && this.isBehind() && void this.goOn());
    viewer.alignment.clocks.subscribe(() => this.restart());
    viewer.rewrites.subscribe(() => this.progress.get().status === "done" && this.repeat());
    viewer.closed.addEventListener("abort", () => this.running.abort());
    // It is made while a component renders, which must not change what others show.
    queueMicrotask(() => this.restart());
  }

  stop(): void {
    this.running.abort();
    this.update({ status: "stopped" });
  }

  async goOn(): Promise<void> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const terms = termsOf(queryOf(this.viewer).get());
    const enough = Math.min(this.list.items.length + BATCH, MAX_MATCHES);
    this.update({ status: "searching", mistake: undefined });
    try {
      do await this.loadPage(parametersOf(terms), signal);
      while (this.isBehind() && this.list.items.length < enough);
      this.update({ status: this.isBehind() ? "stopped" : "done" });
    } catch (error) {
      if (!signal.aborted) this.update({ status: "stopped", mistake: mistakeIn(terms, explain(error)) });
    }
  }

  choose(index: number): void {
    const item = this.list.items[index];
    if (!item) return;
    this.chosen.set(index);
    this.viewer.jumpTo(standInFor(item.match.record));
  }

  step(by: 1 | -1): void {
    this.choose(neighbourOf(this.list.items, this.chosen.get(), this.viewer.tick, by));
  }

  private restart(): void {
    this.running.abort();
    this.list = new MatchList();
    this.chosen.set(-1);
    this.progress.set({ status: "idle", items: [] });
    showMarks(this.viewer.markSets, "search");
    if (termsOf(queryOf(this.viewer).get()).length > 0) void this.goOn();
  }

  /** Searches the same ticks again. The matches stay listed until the new ones come. */
  private repeat(): void {
    this.list = new MatchList();
    this.update({ searchedTo: undefined });
    void this.goOn();
  }

  private async loadPage(parameters: URLSearchParams, signal: AbortSignal): Promise<void> {
    const { searchedTo } = this.progress.get();
    if (searchedTo !== undefined) parameters.set("from", String(searchedTo + 1));
    parameters.set("limit", String(PAGE));
    const page = await listMatches(this.viewer.session.get().id, parameters, signal);
    signal.throwIfAborted();
    const clocks = this.viewer.alignment.clocks.get();
    this.list.add({ ...page, items: page.items.map((match) => clocks.shownAbout(match, ["lastTick"])) });
    const { items } = this.list;
    this.update({ items, searchedTo: page.searchedTo });
    const open = (mark: Listed): void => this.choose(items.indexOf(mark));
    showMarks(this.viewer.markSets, "search", { kind: "match", marks: items, open });
  }

  private isBehind(): boolean {
    return (this.progress.get().searchedTo ?? -Infinity) < (this.viewer.session.get().lastTick ?? -Infinity);
  }

  private update(change: Partial<Progress>): void {
    this.progress.set({ ...this.progress.get(), ...change });
  }
}

export const searchOf = perViewer((viewer) => new Search(viewer));

const hasMatches = (viewer: Viewer): boolean => searchOf(viewer).progress.get().items.length > 0;

export const SEARCH_COMMANDS: readonly Command[] = [
  {
    title: "Search the records",
    key: "/",
    run: (viewer) => {
      openTab(viewer, "search");
      searchOf(viewer).wantsFocus.set(true);
    },
  },
  { title: "Next match", key: "Mod+g", available: hasMatches, run: (viewer) => searchOf(viewer).step(1) },
  { title: "Previous match", key: "Mod+Shift+g", available: hasMatches, run: (viewer) => searchOf(viewer).step(-1) },
];
