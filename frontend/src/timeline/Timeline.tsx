import "./timeline.css";
import { type PointerEvent, useEffect, useRef, useState } from "react";
import { otherRevision } from "../compare/pairing";
import { pointerIn } from "../ui/drag";
import { useSignal, useTracks, useViewer } from "../ui/hooks";
import { Checkbox } from "../ui/parts";
import { pointerOf } from "./actions";
import { FILTER_ID } from "./commands";
import { onWheel } from "./gestures";
import { Overlay } from "./Overlay";
import { Overview } from "./Overview";
import { userPlotsOf } from "./plots/userPlots";
import { Ruler } from "./Ruler";
import { layOut } from "./rows";
import { PROXIES, timelineOf } from "./state";
import { TrackList } from "./TrackList";
import { TrackRow } from "./TrackRow";
import { Transport } from "./Transport";

export function Timeline() {
  const viewer = useViewer();
  // Made before anything below renders, since it takes the window and the speed from the address.
  timelineOf(viewer);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    // React's own wheel listeners are passive, and could not stop the list from scrolling as it zooms.
    body.current?.addEventListener("wheel", (event) => onWheel(viewer, event), options);
    body.current?.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [viewer]);
  const notePointer = (event: PointerEvent): void => {
    const lane = event.target;
    // Measuring while the playhead is dragged would lay the page out twice a frame.
    if (event.buttons !== 0) return;
    const isOver = event.type === "pointermove" && lane instanceof HTMLCanvasElement;
    pointerOf(viewer).share = isOver ? pointerIn(lane, event).x / lane.clientWidth : undefined;
  };
  return (
    <>
      <Transport />
      <div className="lane gutter overview-lane">
        <div className="lane-label">
          <Filter />
        </div>
        <Overview />
      </div>
      <div ref={body} className="lanes" onPointerMove={notePointer} onPointerLeave={notePointer}>
        <Lanes />
        <Overlay />
      </div>
    </>
  );
}

/** It renders as records arrive, and that draws its tracks again. */
function Lanes() {
  const viewer = useTracks();
  const state = timelineOf(viewer);
  const filter = useSignal(state.filter);
  useSignal(state.pinned);
  useSignal(state.folds);
  useSignal(userPlotsOf(viewer));
  useSignal(viewer.switches);
  useSignal(viewer.peer);
  useSignal(otherRevision(viewer));
  const lead = useLead();
  const { pinned, groups } = layOut(viewer, lead);
  const hasProxies = viewer.cache.streams("state").some((stream) => stream.isProxy);
  return (
    <>
      <div className="lane gutter ruler">
        <div className="lane-label">{hasProxies && <Checkbox of={PROXIES} />}</div>
        <Ruler />
      </div>
      {pinned.length > 0 && (
        <section className="pinned" aria-label="Pinned tracks">
          {pinned.map((row) => (
            <TrackRow key={row.key} row={row} pinned />
          ))}
        </section>
      )}
      <TrackList groups={groups} lead={lead}>
        {groups.length === 0 && (
          <p className="no-tracks muted">
            {filter
              ? `No track matches “${filter}”. Try an entity, a peer or a track's name.`
              : "Tracks appear as records arrive."}
          </p>
        )}
      </TrackList>
    </>
  );
}

/** The chosen entity. A press in the timeline may choose another, and no row may move until it is let go. */
function useLead(): string | undefined {
  const entity = useSignal(useViewer().entity);
  const [held, setHeld] = useState<{ entity: string | undefined }>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const hold = ({ target }: Event) =>
      target instanceof Element && target.matches(".lanes canvas") && setHeld({ entity });
    addEventListener("pointerdown", hold, options);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setHeld(undefined), options);
    return () => listening.abort();
  }, [entity]);
  return held ? held.entity : entity;
}

function Filter() {
  const { filter } = timelineOf(useViewer());
  return (
    <input
      id={FILTER_ID}
      className="grow"
      aria-label="Filter tracks"
      placeholder="Filter tracks (T)"
      autoComplete="off"
      spellCheck={false}
      value={useSignal(filter)}
      onChange={(event) => filter.set(event.target.value)}
      onKeyDown={(event) => {
        if (event.key === "Escape") filter.set("");
        if (["Escape", "Enter", "ArrowDown"].includes(event.key)) event.currentTarget.blur();
      }}
    />
  );
}
