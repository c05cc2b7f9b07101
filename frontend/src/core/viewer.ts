import type { Session } from "../api/sessions";
import { RecordCache } from "../data/cache";
import { Connection } from "../data/connection";
import { Loader, SECONDS_AHEAD } from "../data/loader";
import { recordFor } from "../data/standIn";
import { type AnyRecord, DEFAULT_PEER } from "../records/types";
import { Rigs } from "../rig/rigs";
import { Alignment } from "./alignment";
import { noteMotion, paced, whenThereIsTime } from "./chores";
import { Palette } from "./colors";
import { firstEntity, liveliestEntity } from "./firstEntity";
import { findsFloorAtPosition } from "./footing";
import type { MarkSets } from "./markSets";
import { Playback, runClock } from "./playback";
import { atTick, type TickRange } from "./range";
import { Signal, throttled, watch } from "./signal";
import { Space } from "./space";
import { fitWindow, revealTick, type TimeWindow, ticksIn, wholeWindow } from "./timeWindow";

/** React panels follow the playhead and the cache at this pace, so that playback never waits for them. */
const PANEL_INTERVAL_MS = 125;
/** Plots and searches of another game's live session are read again this often. */
const LATE_RECORDS_INTERVAL_MS = 2000;
const BACKGROUND_INTERVAL_MS = 3000;
const FIRST_WINDOW_SECONDS = 30;
/** A live session gets this much timeline from the start, so that the scale holds still while it grows. */
const LIVE_WINDOW_SECONDS = 15;

export const CAMERA_MODES = ["follow", "orbit", "fly", "top", "player"] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];

/** One open session. Every panel, track and layer is a function of what is here. */
export class Viewer {
  readonly session: Signal<Session>;
  readonly space: Space;
  readonly cache = new RecordCache();
  readonly rigs = new Rigs(
    (name) => this.connection.asset(name),
    (problem) => this.connection.problem.set(problem),
  );
  readonly alignment: Alignment;
  /** Rises when ticks that were read already may have changed: by an offset, or by another game's late records. */
  readonly rewrites = new Signal(0);
  readonly loader: Loader;
  readonly connection: Connection;
  readonly playback: Playback;
  /** What the timeline shows. */
  readonly window: Signal<TimeWindow>;
  /** The ticks that were selected by dragging in the timeline. */
  readonly range = new Signal<TickRange | undefined>(undefined);
  /** What the overview and the ruler point out. See `showMarks`. */
  readonly markSets = new Signal<MarkSets>(new Map());
  /** Whose world the 3D view and the inspector show. */
  readonly peer: Signal<string>;
  /** Whom the camera follows and the inspector shows. */
  readonly entity = new Signal<string | undefined>(undefined);
  readonly selection = new Signal<AnyRecord | undefined>(undefined);
  /** The key of the part of the selection that is pointed at, such as one of a decision's steps. */
  readonly spotlight = new Signal<string | undefined>(undefined);
  readonly camera = new Signal<CameraMode>("follow");
  /** Rises each time that the camera should move to the selection. */
  readonly frameRequests = new Signal(0);
  /** Rises with each jump and selection: the changes that Back undoes. */
  readonly steps = new Signal(0);
  /** The switches that the user has set, by id. */
  readonly switches = new Signal<ReadonlyMap<string, boolean>>(new Map());
  readonly feetSwitch: Switch = { id: "feet", label: "Positions are at the feet", on: false };
  readonly panelTick: Signal<number>;
  readonly panelRevision: Signal<number>;
  readonly trackRevision: Signal<number>;
  /** For what is costly to redraw and seldom changed by records far from the playhead. */
  readonly backgroundRevision: Signal<number>;
  private readonly stopClock: () => void;
  private readonly closing = new AbortController();
  /** For requests that should end when the session is closed. */
  readonly closed = this.closing.signal;

  /** Sessions that are shown together share a `palette`. */
  constructor(
    session: Session,
    tick: number | undefined,
    readonly palette = new Palette(),
  ) {
    this.session = new Signal(session);
    this.alignment = new Alignment(this.session, this.closed);
    this.space = new Space(session);
    this.peer = new Signal(session.peers[0] ?? DEFAULT_PEER);
    for (const peer of session.peers) this.palette.peer(peer);
    this.playback = new Playback({
      bounds: () => this.bounds,
      tickRate: () => this.tickRate,
      isLive: () => this.isLive,
      isLoaded: (at) => this.loader.has("state", atTick(at)),
      range: () => this.range.get(),
    });
    this.stopClock = runClock(this.playback);
    if (tick !== undefined) this.playback.seek(tick);
    else if (this.isLive) this.playback.followLive();

    const width = FIRST_WINDOW_SECONDS * this.tickRate;
    this.window = new Signal(fitWindow(this.tick - width / 2, width, this.windowLimits));
    this.loader = new Loader(
      this.cache,
      () => ({
        tick: this.tick,
        visible: ticksIn(this.window.get()),
        bounds: this.alignment.bounds,
        tickRate: this.tickRate,
        live: this.isLive,
      }),
      (request) => this.connection.send(request),
    );
    this.loader.align(this.alignment.clocks.get());
    this.connection = new Connection(this.session, this.loader);
    this.playback.tick.subscribe(noteMotion);
    this.panelTick = paced(this.playback.tick, PANEL_INTERVAL_MS);
    this.panelRevision = paced(this.cache.revision, PANEL_INTERVAL_MS);
    this.trackRevision = paced(this.cache.trackRevision, PANEL_INTERVAL_MS);
    this.backgroundRevision = throttled(this.cache.revision, BACKGROUND_INTERVAL_MS);
    this.link();
    this.chooseFirstEntity(tick !== undefined);
  }

  get tick(): number {
    return this.playback.tick.get();
  }

  get tickRate(): number {
    return this.session.get().tickRate;
  }

  get bounds(): TickRange {
    const stored = this.alignment.bounds;
    return { from: stored.from, to: Math.max(stored.to, this.cache.lent?.to ?? stored.to) };
  }

  get isLive(): boolean {
    return this.session.get().status === "live";
  }

  get windowLimits(): TimeWindow {
    const { start, end } = wholeWindow(this.bounds);
    return { start, end: this.isLive ? Math.max(end, start + LIVE_WINDOW_SECONDS * this.tickRate) : end };
  }

  /** Selects a record, and turns to its entity and its peer's world. Shapes may hold for every peer. */
  select(record: AnyRecord | undefined): void {
    if (record && record.type !== "shape") this.peer.set(record.peer);
    if (record?.entity !== undefined) this.entity.set(record.entity);
    this.spotlight.set(undefined);
    this.selection.set(record);
    this.markStep();
  }

  /** Turns to an entity, with nothing selected, and brings it into view. */
  choose(entity: string): void {
    this.select(undefined);
    this.entity.set(entity);
    this.frameSelection();
  }

  /** Moves the playhead in a way that Back undoes, unlike scrubbing, stepping and playing. */
  goTo(tick: number): void {
    this.playback.seek(tick);
    this.markStep();
  }

  /** Selects a record and moves the playhead to it. A stand-in gives way to its record when that has loaded. */
  jumpTo(record: AnyRecord, tick = record.tick): void {
    this.playback.seek(tick);
    this.select(record);
  }

  isOn({ id, on }: Switch): boolean {
    return this.switches.get().get(id) ?? on;
  }

  toggle(which: Switch): void {
    this.switches.set(new Map(this.switches.get()).set(which.id, !this.isOn(which)));
  }

  frameSelection(): void {
    this.frameRequests.set(this.frameRequests.get() + 1);
  }

  close(): void {
    this.closing.abort();
    this.stopClock();
    this.connection.close();
  }

  private link(): void {
    this.playback.tick.subscribe(() => this.revealPlayhead());
    this.playback.tick.subscribe(() => this.playback.mode.get() !== "paused" && whenThereIsTime(this.readAhead));
    watch([this.playback.tick, this.window], () => this.loader.update());
    this.session.subscribe(() => this.keepInBounds());
    this.alignment.peers.subscribe(() => {
      this.keepInBounds();
      this.loader.update();
    });
    this.alignment.clocks.subscribe(() => this.realign());
    if (!this.session.get().simulated) this.watchForeignRecords();
    watch([this.cache.revision, this.selection], () => {
      const selected = this.selection.get();
      if (selected) this.selection.set(recordFor(this.cache, selected) ?? selected);
    });
  }

  /** Builds a little of what the 3D view will soon show, so that no one frame builds a whole chunk's records. */
  private readonly readAhead = (): void => {
    const coming = { from: this.tick, to: this.tick + SECONDS_AHEAD * this.tickRate };
    (["state", "check"] as const).some((type) => this.cache.readOnePart(type, coming, this.peer.get()));
  };

  private keepInBounds(): void {
    const { start, end } = this.window.get();
    this.playback.keepInBounds();
    this.window.set(fitWindow(start, end - start, this.windowLimits));
  }

  /** The selection stays selected, at its new tick, and the playhead stays on the moment of the peer on show. */
  private realign(): void {
    const [before, clocks] = [this.cache.clocks, this.alignment.clocks.get()];
    const moved = (peer: string): number => clocks.offsetOf(peer) - before.offsetOf(peer);
    const selected = this.selection.get();
    this.loader.align(clocks);
    if (selected) this.selection.set(this.cache.current({ ...selected, tick: selected.tick + moved(selected.peer) }));
    this.playback.tick.set(this.tick + moved(this.peer.get()));
    this.keepInBounds();
    this.loader.update();
    this.cache.touch();
    this.rewrites.set(this.rewrites.get() + 1);
  }

  /** Another game may send records for any tick, and its positions may be its bodies' feet. */
  private watchForeignRecords(): void {
    const count = new Signal(this.session.get().recordCount);
    this.session.subscribe(() => count.set(this.session.get().recordCount));
    throttled(count, LATE_RECORDS_INTERVAL_MS).subscribe(() => this.rewrites.set(this.rewrites.get() + 1));
    const findFooting = (): void => {
      this.space.standsOnPosition = this.isOn(this.feetSwitch);
    };
    const stop = this.cache.revision.subscribe(() => {
      if (this.cache.streams("check").length === 0 || !this.loader.has("state", atTick(this.tick))) return;
      stop();
      this.feetSwitch.on = findsFloorAtPosition(this.cache, this.space);
      findFooting();
    });
    this.switches.subscribe(findFooting);
  }

  /** A link that gives a tick and no entity means whoever something happens to there. */
  private chooseFirstEntity(byTick: boolean): void {
    this.cache.revision.subscribe(() => {
      if (this.entity.get() !== undefined) return;
      const isKnown = (["state", "decision"] as const).every((type) => this.loader.has(type, atTick(this.tick)));
      const liveliest = byTick || this.session.get().simulated ? undefined : liveliestEntity(this.cache);
      if (isKnown || !byTick) this.entity.set(liveliest ?? firstEntity(this.cache, byTick ? this.tick : undefined));
    });
  }

  /** Makes what has just changed a step that Back undoes. */
  markStep(): void {
    this.steps.set(this.steps.get() + 1);
  }

  /** Playing turns the timeline's page; following scrolls it; a jump centres it. */
  private revealPlayhead(): void {
    const share = { playing: 0.05, live: 1, paused: 0.5 }[this.playback.mode.get()];
    this.window.set(revealTick(this.window.get(), this.tick, share, this.windowLimits));
  }
}

/** Something that the user turns on and off, such as a layer. */
export interface Switch {
  id: string;
  label: string;
  /** Whether it is on at first. */
  on: boolean;
}
