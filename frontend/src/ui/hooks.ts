import { createContext, useContext, useSyncExternalStore } from "react";
import type { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error("This component needs an open session above it");
  return viewer;
}

export function useSignal<T>(signal: Signal<T>): T {
  return useSyncExternalStore(signal.subscribe, signal.get);
}

/** The viewer, for a component that reads the cache: it renders again when records arrive. */
export function useRecords(): Viewer {
  const viewer = useViewer();
  useSignal(viewer.panelRevision);
  return viewer;
}

/** The same for one that reads no states, checks or moves, but only which entities have them. */
export function useTracks(): Viewer {
  const viewer = useViewer();
  useSignal(viewer.trackRevision);
  return viewer;
}
