import { pairingOf, type Run } from "../compare/pairing";
import { entitiesOf, peersOf, simulatingPeers } from "../core/cast";
import type { Viewer } from "../core/viewer";
import { NO_ENTITY } from "../records/types";
import { pairTracks } from "./pairedTracks";
import { userPlotsOf, userPlotTracks } from "./plots/userPlots";
import { isUsuallyOpen, PROXIES, rowKey, timelineOf } from "./state";
import type { Subject, Track } from "./track";
import { TRACK_SOURCES } from "./tracks";
import { headingTrack, summaryTrack } from "./tracks/summary";

const MINOR_KEY = "minor";

/** A track, and whose it is. */
export interface Lane {
  /** The session that its records come from. */
  source: Viewer;
  /** The page's tick t is the source's t + offset. */
  offset: number;
  track: Track;
}

export interface Row extends Lane {
  key: string;
  kind: "heading" | "entity" | "track";
  entity: string;
  /** In a comparison, which run it shows, and what the other has on the row next to it. */
  run?: Run;
  twin?: Lane;
  depth: number;
  /** Whether it is unfolded, for a row that folds. */
  open?: boolean;
}

/** A row and the rows under it. The head stays in view for as long as any of them does. */
export interface Group {
  head: Row;
  rows: Row[];
}

export interface Layout {
  pinned: Row[];
  groups: Group[];
}

/** The timeline's rows from top to bottom. The `lead` entity is unfolded unless the user has folded it. */
export function layOut(viewer: Viewer, lead = viewer.entity.get()): Layout {
  const { filter, pinned, folds } = timelineOf(viewer);
  const words = filter.get().toLowerCase().split(/\s+/).filter(Boolean);
  const isOpen = (key: string, usually = false): boolean =>
    folds.get().find((fold) => fold.key === key)?.open ?? usually;
  const plan = {
    viewer,
    words,
    isOpen,
    lead,
    pins: new Set(pinned.get().map(({ entity, track }) => rowKey(entity, track))),
  };
  const { major, minor } = castOf(viewer, lead);
  const groupsOf = (entities: string[], depth: number) => entities.flatMap((entity) => groupOf(plan, entity, depth));
  const groups = groupsOf(major, 0);
  const open = words.length > 0 || isOpen(MINOR_KEY);
  const minorGroups = open ? groupsOf(minor, 1) : [];
  if (words.length > 0 ? minorGroups.length > 0 : minor.length > 0) {
    const track = headingTrack(`Minor entities (${minor.length})`);
    const head: Row = {
      key: MINOR_KEY,
      kind: "heading",
      entity: NO_ENTITY,
      source: viewer,
      offset: 0,
      track,
      depth: 0,
      open,
    };
    groups.push({ head, rows: [] });
  }
  return {
    pinned: pinned.get().flatMap((pin) => pinnedRow(viewer, pin.entity, pin.track)),
    groups: groups.concat(minorGroups),
  };
}

export function rowsOf({ pinned, groups }: Layout): Row[] {
  return [...pinned, ...groups.flatMap(({ head, rows }) => [head, ...rows])];
}

/** Minor entities are those whose states name a kind, and those that have no states in a session that has some. */
export function castOf(viewer: Viewer, lead: string | undefined): { major: string[]; minor: string[] } {
  const other = pairingOf(viewer).get()?.other;
  const sessions = other ? [viewer, other] : [viewer];
  const states = sessions.flatMap(({ cache }) => cache.streams("state"));
  const pawns = new Set(states.filter(({ kind }) => kind === undefined).map(({ entity }) => entity));
  const plotted = userPlotsOf(viewer)
    .get()
    .map(({ entity }) => entity);
  const isMajor = (entity: string): boolean =>
    states.length === 0 || pawns.has(entity) || [lead, NO_ENTITY, ...plotted].includes(entity);
  const all = [...new Set([...sessions.flatMap(entitiesOf), ...plotted])].sort(
    (a, b) => Number(pawns.has(b)) - Number(pawns.has(a)),
  );
  return { major: all.filter(isMajor), minor: all.filter((entity) => !isMajor(entity)) };
}

interface Plan {
  viewer: Viewer;
  lead: string | undefined;
  words: readonly string[];
  pins: ReadonlySet<string>;
  isOpen(key: string, usually?: boolean): boolean;
}

function groupOf(plan: Plan, entity: string, depth: number): Group[] {
  const { viewer, words, lead } = plan;
  const key = rowKey(entity);
  const open = plan.isOpen(key, isUsuallyOpen(viewer, entity, lead));
  const tracks = open || words.length > 0 ? tracksOf(viewer, entity) : [];
  const rows = tracks.flatMap((track) => trackRows(plan, entity, track, depth + 1));
  if (words.length > 0 && rows.length === 0) return [];
  const other = open ? undefined : pairingOf(viewer).get()?.other;
  const track = { ...summaryTrack(viewer, entity, open), twin: other && summaryTrack(other, entity, false) };
  const [head, ...twins] = withTwin(viewer, { key, kind: "entity", entity, track, depth, open });
  return [{ head, rows: open ? rows : twins }];
}

/** A filter also finds the tracks that are folded away under another. */
function trackRows(plan: Plan, entity: string, track: Track, depth: number): Row[] {
  const key = rowKey(entity, track.id);
  const name = `${entity} ${track.label} ${track.peer ?? ""}`.toLowerCase();
  const children = (level: number) => (track.children ?? []).flatMap((child) => trackRows(plan, entity, child, level));
  if (!plan.words.every((word) => name.includes(word))) return children(depth);
  if (plan.pins.has(key)) return [];
  const open = track.children && plan.isOpen(key);
  const own = withTwin(plan.viewer, { key, kind: "track", entity, track, depth, open });
  const all = { ...plan, words: [] };
  return [...own, ...(open ? (track.children ?? []).flatMap((child) => trackRows(all, entity, child, depth + 1)) : [])];
}

function pinnedRow(viewer: Viewer, entity: string, id: string): Row[] {
  const track = tracksOf(viewer, entity)
    .flatMap((each) => [each, ...(each.children ?? [])])
    .find((each) => each.id === id);
  return track ? withTwin(viewer, { key: rowKey(entity, id), kind: "track", entity, track, depth: 0 }) : [];
}

/** The page's own row and, in a comparison, B's under it. */
function withTwin(viewer: Viewer, row: Omit<Row, "source" | "offset">): [Row, ...Row[]] {
  const own = { source: viewer, offset: 0, track: row.track };
  const pairing = pairingOf(viewer).get();
  if (!pairing || !row.track.twin) return [{ ...row, ...own }];
  const twin = { source: pairing.other, offset: pairing.offset, track: row.track.twin };
  return [
    { ...row, ...own, run: "A", twin },
    { ...row, ...twin, run: "B", twin: own, key: `${row.key}|B`, kind: "track", open: undefined },
  ];
}

function tracksOf(page: Viewer, entity: string): Track[] {
  const own = tracksIn(page, page, entity);
  const other = pairingOf(page).get()?.other;
  return other ? pairTracks(own, tracksIn(page, other, entity)) : own;
}

function tracksIn(page: Viewer, viewer: Viewer, entity: string): Track[] {
  const peers = page.isOn(PROXIES) ? peersOf(viewer) : simulatingPeers(viewer, entity);
  const subject: Subject = { viewer, entity, peers };
  return [...userPlotTracks(page, subject), ...TRACK_SOURCES.flatMap((source) => source(subject))];
}
