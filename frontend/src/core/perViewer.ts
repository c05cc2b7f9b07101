import type { Viewer } from "./viewer";

/** State that a feature keeps for each open session, made when it is first asked for. */
export function perViewer<T>(make: (viewer: Viewer) => T): (viewer: Viewer) => T {
  const made = new WeakMap<Viewer, T>();
  return (viewer) => {
    const value = made.get(viewer) ?? make(viewer);
    made.set(viewer, value);
    return value;
  };
}
