import { useEffect, useEffectEvent } from "react";
import { Signal } from "../core/signal";
import type { PaletteItem } from "./PaletteDialog";

/** What the palette offers on a page that has no session open. */
export const pageActions = new Signal<readonly PaletteItem[]>([]);

/** Offers an action for as long as the component is shown and gives both a title and `run`. `key` is only a label. */
export function usePageAction(title: string | undefined, run: (() => void) | undefined, key?: string): void {
  const runNewest = useEffectEvent(() => run?.());
  const canRun = run !== undefined;
  useEffect(() => {
    if (title === undefined || !canRun) return;
    const action = { group: "This page", title, key, run: () => runNewest() };
    pageActions.set([...pageActions.get(), action]);
    return () => pageActions.set(pageActions.get().filter((other) => other !== action));
  }, [title, canRun, key]);
}

/** The same as an element, for a list of actions. */
export function PageAction({ title, run }: Pick<PaletteItem, "title" | "run">): null {
  usePageAction(title, run);
  return null;
}
