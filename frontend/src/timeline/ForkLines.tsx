import { useEffect, useRef } from "react";
import type { Fork } from "../api/forks";
import { otherRevision, pairingOf } from "../compare/pairing";
import { useSignal, useViewer } from "../ui/hooks";
import { Axis } from "./axis";
import { stretchOver } from "./stretchOver";

/** A dashed line through the tracks wherever either run was forked. */
export function ForkLines() {
  const viewer = useViewer();
  const pairing = useSignal(pairingOf(viewer));
  useSignal(otherRevision(viewer));
  const ticksOf = (forks: readonly Fork[] = [], offset = 0) => forks.map(({ tick }) => tick - offset);
  const ticks = [
    ...ticksOf(viewer.session.get().forks),
    ...ticksOf(pairing?.other.session.get().forks, pairing?.offset),
  ];
  return [...new Set(ticks)].map((tick) => <ForkLine key={tick} tick={tick} />);
}

function ForkLine({ tick }: { tick: number }) {
  const { window } = useViewer();
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = (): void => stretchOver(line.current, new Axis(window.get(), 100), tick, tick);
    place();
    return window.subscribe(place);
  }, [window, tick]);
  return (
    <div ref={line} className="fork-line" role="img" aria-label={`Forked at tick ${tick}`}>
      <span>fork</span>
    </div>
  );
}
