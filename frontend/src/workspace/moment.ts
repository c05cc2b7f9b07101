import { atTick, clamp, type TickRange } from "../core/range";
import type { Unsubscribe } from "../core/signal";
import { CAMERA_MODES, type Viewer } from "../core/viewer";
import { isStandIn, type StandIn } from "../data/standIn";
import { sameRecord } from "../data/stream";
import { type AnyRecord, NO_ENTITY, RECORD_TYPES } from "../records/types";
import { addressFor, keepInAddress, type Parameter } from "./address";
import { decode, encode } from "./addressCodec";
import { listOf, number, oneOf, type Reader, text } from "./readers";

export function tickInAddress(search: string): number | undefined {
  const tick = Number.parseFloat(new URLSearchParams(search).get("tick") ?? "");
  return Number.isNaN(tick) ? undefined : tick;
}

/** Takes the viewer's own state from the address, and from then on keeps it there. */
export function keepMomentInAddress(viewer: Viewer): Unsubscribe {
  const address = addressFor(viewer);
  address.add("tick", tickParameter(viewer));
  keepInAddress(viewer, "peer", viewer.peer, peerReader(viewer));
  keepInAddress(viewer, "entity", viewer.entity, text);
  address.add("select", selectionParameter(viewer));
  address.add("range", rangeParameter(viewer));
  keepInAddress(viewer, "camera", viewer.camera, oneOf(CAMERA_MODES));
  address.add("layers", switchesParameter(viewer));
  return address.start();
}

/** Without a tick, a live session opens at its newest one. */
function tickParameter(viewer: Viewer): Parameter {
  const { playback } = viewer;
  return {
    changes: [playback.tick, playback.mode],
    write: () => (playback.mode.get() === "live" ? undefined : String(viewer.tick)),
    restore() {
      const tick = tickInAddress(location.search);
      if (tick !== undefined) playback.seek(tick);
      else if (viewer.isLive) playback.followLive();
    },
  };
}

/** A header need not list its peers. */
function peerReader({ session }: Viewer): Reader<string> {
  return (json) => (session.get().peers.length > 0 ? oneOf(session.get().peers) : text)(json);
}

function rangeParameter(viewer: Viewer): Parameter {
  const read = (given = ""): TickRange | undefined => {
    const ends = decode(given, listOf(number, 2)) ?? [];
    const [from, to] = ends.map((end) => clamp(Math.floor(end), viewer.bounds.from, viewer.bounds.to));
    return from !== undefined && to !== undefined && from <= to ? { from, to } : undefined;
  };
  return {
    changes: [viewer.range],
    write() {
      const range = viewer.range.get();
      return range && `${range.from},${range.to}`;
    },
    restore: (given) => viewer.range.set(read(given)),
  };
}

const readIds = listOf(text, 500);

/** The id of each switch that has been set, with a minus before it if it is off. */
function switchesParameter({ switches }: Viewer): Parameter {
  return {
    changes: [switches],
    write() {
      const ids = [...switches.get()].map(([id, on]) => (on ? id : `-${id}`));
      return ids.length > 0 ? encode(ids, readIds) : undefined;
    },
    restore(given) {
      const ids = given ? (decode(given, readIds) ?? []) : [];
      switches.set(new Map(ids.map((id) => [id.replace(/^-/, ""), !id.startsWith("-")])));
    },
  };
}

/** Type, tick, peer, entity, and then the record's `id` as text or, without one, its place among those as a number. */
type Reference = [AnyRecord["type"], number, string, string, string | number];

const readReference: Reader<Reference> = (json) => {
  if (!Array.isArray(json)) return undefined;
  const [type, tick, peer, entity] = [oneOf(RECORD_TYPES)(json[0]), number(json[1]), text(json[2]), text(json[3])];
  const which = text(json[4]) ?? number(json[4]);
  if (!type || tick === undefined || !peer || entity === undefined || which === undefined) return undefined;
  return [type, tick, peer, entity, which];
};

function referenceTo({ cache }: Viewer, record: StandIn): Reference {
  const { type, tick, peer, entity = NO_ENTITY, id, index } = record;
  const place = (): number => {
    const holding: AnyRecord[] = cache.range(type, atTick(tick), { peer, entity });
    return holding.filter((other) => other.tick === tick).findIndex((other) => sameRecord(other, record));
  };
  return [type, tick, peer, String(entity), id === undefined ? (isStandIn(record) ? (index ?? 0) : place()) : `${id}`];
}

function standInOf([type, tick, peer, entity, which]: Reference): StandIn {
  const place = typeof which === "number" ? { index: which } : { id: which };
  return { type, tick, peer, ...(entity === NO_ENTITY ? {} : { entity }), ...place };
}

function selectionParameter(viewer: Viewer): Parameter {
  const { selection, cache, loader } = viewer;
  let written: string | undefined;
  let restored: AnyRecord | undefined;
  // Worked out at once, while the record's tick is still held.
  selection.subscribe(() => {
    const record = selection.get();
    written = record && encode(referenceTo(viewer, record), readReference);
  });
  // A link may name a record that does not exist.
  cache.revision.subscribe(() => {
    if (restored && selection.get() === restored && loader.has(restored.type, atTick(restored.tick))) {
      selection.set(undefined);
    }
  });
  return {
    changes: [selection],
    write: () => written,
    restore(given) {
      if (given === written) return;
      const reference = given === undefined ? undefined : decode(given, readReference);
      restored = reference && standInOf(reference);
      selection.set(restored);
    },
  };
}
