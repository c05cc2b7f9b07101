import { type PointerEvent, useEffect, useRef } from "react";
import { watch } from "../core/signal";
import { useSignal, useViewer } from "../ui/hooks";
import { Axis } from "./axis";
import { DamageBands } from "./DamageBands";
import { ForkLines } from "./ForkLines";
import { dragToSelect } from "./gestures";
import { slideTo, stretchOver } from "./stretchOver";

/** The playhead and the range. They are elements over the canvases, so that moving them draws none of those again. */
export function Overlay() {
  const viewer = useViewer();
  const range = useSignal(viewer.range);
  const rail = useRef<HTMLDivElement>(null);
  const cell = useRef<HTMLDivElement>(null);
  const band = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = (): void => {
      const percent = new Axis(viewer.window.get(), 100);
      slideTo(cell.current, percent.left(viewer.tick));
      cell.current?.style.setProperty("width", `${percent.pixelsPerTick}%`);
      if (range) stretchOver(band.current, percent, range.from, range.to + 1);
    };
    place();
    return watch([viewer.window, viewer.playback.tick], place);
  }, [viewer, range]);
  const dragFrom = (fixed: number) => (down: PointerEvent<HTMLElement>) =>
    dragToSelect(viewer, down, fixed, rail.current);
  return (
    <div className="overlay-rail gutter">
      <div ref={rail}>
        <DamageBands />
        <ForkLines />
        {range && (
          <div ref={band} className="range-band">
            <div className="range-handle" title="Start of the range (I)" onPointerDown={dragFrom(range.to)} />
            <div className="range-handle" title="End of the range (O)" onPointerDown={dragFrom(range.from)} />
          </div>
        )}
        <div ref={cell} className="playhead sliding">
          <div className="needle" />
        </div>
      </div>
    </div>
  );
}
