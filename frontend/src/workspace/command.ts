import type { Viewer } from "../core/viewer";

export interface Command {
  title: string;
  /** Its heading in the palette and in the list of keys, such as "Playback". Without it, "General". */
  group?: string;
  /**
   * A `KeyboardEvent.key`, with letters in lower case. `Shift+` goes before a letter or a named key, and `Mod+` (Ctrl or
   * Cmd) before all. Without a key, only the palette reaches it.
   */
  key?: string;
  /** Without it, always. Of the available commands that share a key, the first runs. */
  available?(viewer: Viewer): boolean;
  run(viewer: Viewer): void;
}

export function inGroup(group: string, commands: readonly Command[]): Command[] {
  return commands.map((command) => ({ group, ...command }));
}

export function isAvailable(command: Command, viewer: Viewer): boolean {
  return command.available?.(viewer) ?? true;
}
