import { Vector2, type WebGLRenderer } from "three";
import type { Size } from "../core/redraw";

/** Setting a canvas's size makes a new buffer even when it is the same size. */
export function fitRenderer(renderer: WebGLRenderer, { width, height }: Size): void {
  const size = renderer.getSize(new Vector2());
  if (size.x !== width || size.y !== height || renderer.getPixelRatio() !== devicePixelRatio) {
    renderer.setDrawingBufferSize(width, height, devicePixelRatio);
  }
}
