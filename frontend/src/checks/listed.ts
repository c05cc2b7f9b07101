import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { CheckRecord } from "../records/types";
import type { Tool } from "../scene/layer";
import { drawCheck } from "../scene/layers/checks";
import { Pen } from "../scene/pen";

/** The checks of a range that the table has been asked to show in the 3D view. */
export const listedChecks = perViewer(
  () => new Signal<{ key: string; checks: readonly CheckRecord[] } | undefined>(undefined),
);

/** There may be thousands, so they are drawn once and kept. They are picked in the table. */
export const listedChecksTool: Tool = {
  sources: (viewer) => [listedChecks(viewer)],
  draw(frame) {
    const listed = listedChecks(frame.viewer).get();
    if (!listed) return;
    frame.keep(`listed/${listed.key}`, () => {
      const pen = new Pen(frame.viewer.space);
      for (const check of listed.checks) drawCheck({ ...frame, pen }, check, "aside");
      pen.end();
      return { object: pen.object, dispose: () => pen.dispose() };
    });
  },
};
