import { Signal } from "../core/signal";
import { type Description, describeRecord } from "../records/describe";
import type { AnyRecord } from "../records/types";
import { useSignal } from "./hooks";

const tip = new Signal<(Description & { x: number; y: number }) | undefined>(undefined);

/** Shows the words beside the pointer, or hides the tooltip when there are none. */
export function showTip(at: Pick<MouseEvent, "clientX" | "clientY">, words: Description | undefined): void {
  tip.set(words && { ...words, x: at.clientX, y: at.clientY });
}

export function hideTip(): void {
  tip.set(undefined);
}

export function recordTip(record: AnyRecord): Description {
  const { title, detail } = describeRecord(record);
  return { title: `${title} · ${record.peer}`, detail };
}

const GAP = 12;

export function Tooltip() {
  const shown = useSignal(tip);
  if (!shown) return null;
  const { x, y, title, detail } = shown;
  const across = x < innerWidth * 0.7 ? { left: x + GAP } : { right: innerWidth - x + GAP };
  return (
    <div className="tooltip" role="tooltip" style={{ ...across, bottom: innerHeight - y + GAP }}>
      <strong>{title}</strong>
      <div>{detail}</div>
    </div>
  );
}
