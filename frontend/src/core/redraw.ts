import { type Source, watch } from "./signal";

export interface Size {
  width: number;
  height: number;
}

export interface Redraw {
  /** The element's, as of its last resize. Asking the element in a frame would force a layout. */
  size(): Size;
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
  let size: Size | undefined;
  const measure = (): Size => {
    size = { width: element.clientWidth, height: element.clientHeight };
    return size;
  };
  const unwatch = watch(sources, request);
  const resizes = new ResizeObserver(() => {
    measure();
    request();
  });
  resizes.observe(element);
  return {
    size: () => size ?? measure(),
    request,
    stop() {
      unwatch();
      resizes.disconnect();
      if (frame !== undefined) cancelAnimationFrame(frame);
    },
  };
}
