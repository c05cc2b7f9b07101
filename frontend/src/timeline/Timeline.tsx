import "./timeline.css";
import { useEffect, useRef } from "react";
import { ENTITY_TYPES, entitiesOf, peersOf, simulatingPeers } from "../core/cast";
import { watch } from "../core/signal";
import type { Switch } from "../core/viewer";
import { NO_ENTITY } from "../records/types";
import { useRecords, useSignal, useViewer } from "../ui/hooks";
import { Checkbox, Paged } from "../ui/parts";
import { Axis } from "./axis";
import { onWheel } from "./gestures";
import { Ruler } from "./Ruler";
import { TrackRow } from "./TrackRow";
import { Transport } from "./Transport";
import { TRACK_SOURCES } from "./tracks";

const PROXIES: Switch = { id: "proxy-tracks", label: "Show proxies", on: false };

export function Timeline() {
  const viewer = useRecords();
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    // React's own wheel listeners are passive, and could not stop the list from scrolling as it zooms.
    body.current?.addEventListener("wheel", (event) => onWheel(viewer, event), options);
    body.current?.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [viewer]);
  const hasProxies = viewer.cache.streams("state").some((stream) => stream.isProxy);
  return (
    <>
      <Transport />
      <div ref={body} className="lanes">
        <div className="lanes-content">
          <div className="lane ruler">
            <div className="lane-label">{hasProxies && <Checkbox of={PROXIES} />}</div>
            <Ruler />
          </div>
          <Paged items={entitiesOf(viewer)}>{(entity) => <EntityTracks key={entity} entity={entity} />}</Paged>
          <Playhead />
        </div>
      </div>
    </>
  );
}

/** It renders whenever the timeline does, as records arrive, and that draws its tracks again. */
function EntityTracks({ entity }: { entity: string }) {
  const viewer = useViewer();
  const group = useRef<HTMLDivElement>(null);
  const chosen = useSignal(viewer.entity) === entity;
  useSignal(viewer.switches);
  useEffect(() => {
    const reveal = () => viewer.entity.get() === entity && group.current?.scrollIntoView({ block: "nearest" });
    return viewer.frameRequests.subscribe(reveal);
  }, [viewer, entity]);
  // Each new stream may add a track above, and push these out of sight.
  const streams = ENTITY_TYPES.reduce((sum, type) => sum + viewer.cache.streams(type).length, 0);
  useEffect(() => {
    // A click in the timeline also chooses an entity, and nothing may move under the pointer.
    const underPointer = group.current?.parentElement?.matches(":hover");
    if (chosen && streams > 0 && !underPointer) group.current?.scrollIntoView({ block: "nearest" });
  }, [chosen, streams]);
  const peers = viewer.isOn(PROXIES) ? peersOf(viewer) : simulatingPeers(viewer, entity);
  const tracks = TRACK_SOURCES.flatMap((source) => source({ viewer, entity, peers }));
  if (tracks.length === 0) return null;
  return (
    <div ref={group} className="lane-group">
      <button
        type="button"
        className="lane-entity"
        aria-pressed={chosen}
        disabled={entity === NO_ENTITY}
        title={entity}
        onClick={() => viewer.entity.set(entity)}
      >
        <span className="clip">{entity === NO_ENTITY ? "Session" : entity}</span>
      </button>
      {tracks.map((track) => (
        <TrackRow key={track.id} track={track} entity={entity} />
      ))}
    </div>
  );
}

/** An element over the canvases, so that moving it draws none of them again. */
function Playhead() {
  const viewer = useViewer();
  const cell = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = (): void => {
      const percent = new Axis(viewer.window.get(), 100);
      cell.current?.style.setProperty("left", `${percent.left(viewer.tick)}%`);
      cell.current?.style.setProperty("width", `${percent.pixelsPerTick}%`);
    };
    place();
    return watch([viewer.window, viewer.playback.tick], place);
  }, [viewer]);
  return (
    <div className="playhead-rail">
      <div ref={cell} className="playhead">
        <div className="needle" />
      </div>
    </div>
  );
}
