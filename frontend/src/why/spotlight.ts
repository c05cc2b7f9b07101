import type { DOMAttributes } from "react";
import type { Viewer } from "../core/viewer";

/** Handlers that single a step or a candidate out in the 3D view while it has the pointer or the focus. */
export function spotlightOn({ spotlight }: Viewer, key: string): DOMAttributes<HTMLElement> {
  const enter = (): void => spotlight.set(key);
  const leave = (): void => spotlight.set(undefined);
  return { onPointerEnter: enter, onPointerLeave: leave, onFocus: enter, onBlur: leave };
}
