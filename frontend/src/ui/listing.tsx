import "./listing.css";
import { type ReactNode, useEffect, useRef } from "react";
import type { Signal } from "../core/signal";
import { formatSeconds } from "../records/format";
import { useSignal, useViewer } from "./hooks";

/** When something happened, as the transport shows it. */
export function When({ tick, endTick }: { tick: number; endTick?: number | null }) {
  const { tickRate } = useViewer();
  const lasts = endTick != null && endTick > tick;
  return (
    <span className="muted" title={lasts ? `Ticks ${tick} to ${endTick}` : `Tick ${tick}`}>
      {formatSeconds(tick / tickRate, 1)}
      {lasts && ` – ${formatSeconds(endTick / tickRate, 1)}`}
    </span>
  );
}

export function Count({ children }: { children: ReactNode }) {
  return <span className="count">{children}</span>;
}

export function Problem({ children }: { children: ReactNode }) {
  return children ? (
    <p className="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** A ref for a field that takes the focus whenever `wanted` is set, even if that was before it was on the page. */
export function useFocusOn<Field extends HTMLInputElement | HTMLTextAreaElement>(wanted: Signal<boolean>) {
  const ref = useRef<Field>(null);
  const isWanted = useSignal(wanted);
  useEffect(() => {
    if (!isWanted) return;
    ref.current?.focus();
    ref.current?.select();
    wanted.set(false);
  }, [isWanted, wanted]);
  return ref;
}
