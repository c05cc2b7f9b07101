import { type Source, watch } from "./signal";

export interface Redraw {
  request(): void;
  stop(): void;
}

/** Calls `draw` on the next frame after a source has changed or the element has been resized, and at no other time. */
export function redrawOn(element: Element, sources: readonly Source[], draw: () => void): Redraw {
  let frame: number | undefined;
  const request = (): void => {
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      draw();
    });
  };
  const unwatch = watch(sources, request);
  const resizes = new ResizeObserver(request);
  resizes.observe(element);
  return {
    request,
    stop() {
      unwatch();
      resizes.disconnect();
      if (frame !== undefined) cancelAnimationFrame(frame);
    },
  };
}
