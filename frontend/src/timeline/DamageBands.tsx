import { useEffect, useRef } from "react";
import type { Session } from "../api/sessions";
import { useSignal, useViewer } from "../ui/hooks";
import { Axis } from "./axis";
import { stretchOver } from "./stretchOver";

/** Hatches the ticks that have lost records, so that they are not taken for a quiet stretch. */
export function DamageBands() {
  const { missingTicks } = useSignal(useViewer().session);
  return missingTicks.map((ticks) => <DamageBand key={ticks.firstTick} {...ticks} />);
}

function DamageBand({ firstTick, lastTick }: Session["missingTicks"][number]) {
  const { window } = useViewer();
  const band = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = (): void => stretchOver(band.current, new Axis(window.get(), 100), firstTick, lastTick + 1);
    place();
    return window.subscribe(place);
  }, [window, firstTick, lastTick]);
  return (
    <div ref={band} className="damage-band" role="img" aria-label={`Damaged: ticks ${firstTick} to ${lastTick}`} />
  );
}
