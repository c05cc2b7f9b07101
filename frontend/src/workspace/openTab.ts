import { useEffect, useEffectEvent } from "react";
import type { Viewer } from "../core/viewer";
import { sameRecord } from "../data/stream";
import type { AnyRecord } from "../records/types";
import { useViewer } from "../ui/hooks";
import { keptSignal } from "./address";
import { listOf, text } from "./readers";

const REMEMBERED = 8;

/** The tabs that have been opened, the latest first. Each pane shows the first of them that it has. */
export const openedTabs = keptSignal<string[]>("tabs", [], listOf(text, REMEMBERED));

/** Brings the tab with that id to the front of its pane. */
export function openTab(viewer: Viewer, id: string): void {
  const opened = openedTabs(viewer);
  opened.set([id, ...opened.get().filter((other) => other !== id)].slice(0, REMEMBERED));
}

/** For a tab that covers the inspector: gives way to it when the user selects a record that the tab cannot show. */
export function useInspectorFor(wantsInspector: (record: AnyRecord) => boolean): void {
  const viewer = useViewer();
  const onStep = useEffectEvent((before: AnyRecord | undefined) => {
    const record = viewer.selection.get();
    if (record && !sameRecord(record, before) && wantsInspector(record)) openTab(viewer, "inspector");
  });
  useEffect(() => {
    let before = viewer.selection.get();
    return viewer.steps.subscribe(() => {
      onStep(before);
      before = viewer.selection.get();
    });
  }, [viewer]);
}
