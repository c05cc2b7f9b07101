import type { KeyboardEvent, PointerEvent } from "react";
import type { Vector3 } from "three";
import { pointerIn, startDrag } from "../ui/drag";
import { useSignal, useViewer } from "../ui/hooks";
import type { Handle } from "./pen";
import type { Stage } from "./stage";

const KEY_STEP_CM = { usual: 10, fine: 1 };

/** The points that a tool lets the user move, as buttons over the picture. */
export function Handles({ stage }: { stage: Stage }) {
  const { space } = useViewer();
  const onPointerDown = (down: PointerEvent<HTMLElement>, handle: Handle): void => {
    const picture = down.currentTarget.parentElement;
    let { at } = handle;
    startDrag(down, (now) => {
      if (!picture) return;
      const { picker } = stage;
      const pixel = pointerIn(picture, now);
      const clings = (handle.clings ?? false) !== (now.ctrlKey || now.metaKey);
      if (now.shiftKey) at = picker.lift(at, pixel);
      else at = clings ? picker.placeAt(pixel, at) : picker.slide(at, pixel);
      handle.move(at);
    });
  };
  const onKeyDown = (event: KeyboardEvent, handle: Handle): void => {
    const { away, right } = stage.picker.axes();
    const ways: Record<string, readonly [Vector3, number]> = {
      ArrowUp: [away, 1],
      ArrowDown: [away, -1],
      ArrowRight: [right, 1],
      ArrowLeft: [right, -1],
      PageUp: [space.up, 1],
      PageDown: [space.up, -1],
    };
    const [axis, sign = 0] = ways[event.key] ?? [];
    if (!axis) return;
    event.preventDefault();
    const step = space.cm(event.shiftKey ? KEY_STEP_CM.fine : KEY_STEP_CM.usual);
    handle.move(handle.at.addScaledVector(axis, sign * step));
  };
  return useSignal(stage.handles).map((handle) => (
    <button
      key={handle.name}
      type="button"
      className={`handle handle-${handle.look ?? "dot"}`}
      style={{ left: handle.x, top: handle.y, color: handle.color }}
      aria-label={handle.name}
      title={`${handle.name}: drag, or Shift-drag to lift`}
      onPointerDown={(down) => onPointerDown(down, handle)}
      onKeyDown={(event) => onKeyDown(event, handle)}
    />
  ));
}
