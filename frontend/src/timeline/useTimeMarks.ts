import { type PointerEvent, useRef } from "react";
import { type Mark, targetsAt } from "../core/marks";
import { pointerIn } from "../ui/drag";
import { useViewer } from "../ui/hooks";
import { hideTip, showTip } from "../ui/Tooltip";
import { describeMark, type ShownMark } from "./timeMarks";

/** The pointer's dealings with the marks of a canvas. Its drawing keeps `shown` up to date. */
export function useTimeMarks() {
  const viewer = useViewer();
  const shown = useRef<Mark<ShownMark>[]>([]);
  const under = (event: PointerEvent) => targetsAt(shown.current, pointerIn(event.currentTarget, event))[0];
  return {
    shown,
    /** Opens the mark under the press, and says whether there is one. */
    press(down: PointerEvent): boolean {
      const found = under(down);
      hideTip();
      if (!found) return false;
      viewer.goTo(found.mark.tick);
      found.set.open?.(found.mark);
      return true;
    },
    onPointerMove(event: PointerEvent<HTMLElement>): void {
      const found = event.buttons === 0 ? under(event) : undefined;
      event.currentTarget.style.cursor = found ? "pointer" : "";
      showTip(event, found && describeMark(found));
    },
  };
}
