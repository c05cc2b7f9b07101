import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";

/** Which of the workspace's own dialogs is open. */
export const overlay = perViewer(() => new Signal<"palette" | "keys" | undefined>(undefined));
