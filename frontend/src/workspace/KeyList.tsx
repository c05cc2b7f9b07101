import { CAMERA_GESTURES } from "../scene/camera/gestures";
import { Dialog } from "../ui/Dialog";
import type { Command } from "./command";

const KEY_NAMES: Readonly<Record<string, string>> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Mod: /Mac|iP/.test(navigator.userAgent) ? "⌘" : "Ctrl",
};

/** A command's key, as a keyboard labels it. */
export function Keys({ of }: { of: string }) {
  return (
    <span className="keys">
      {of.split(/\+(?=.)/).map((key) => (
        <kbd key={key}>{KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</kbd>
      ))}
    </span>
  );
}

export function KeyList({ commands, onClose }: { commands: readonly Command[]; onClose(): void }) {
  const keyed = commands.flatMap(({ title, key, group = "General" }) => (key ? [{ title, key, group }] : []));
  return (
    <Dialog title="Keys" width={1000} onClose={onClose}>
      <div className="key-list">
        {[...new Set(keyed.map(({ group }) => group))].map((group) => (
          <section key={group} aria-label={group}>
            <h3>{group}</h3>
            {keyed
              .filter((command) => command.group === group)
              .map(({ title, key }) => (
                <p key={title + key}>
                  {title} <Keys of={key} />
                </p>
              ))}
          </section>
        ))}
        <section aria-label="In the 3D view">
          <h3>In the 3D view</h3>
          {CAMERA_GESTURES.map(([does, how]) => (
            <p key={does}>
              {does} <span className="muted">{how}</span>
            </p>
          ))}
        </section>
      </div>
    </Dialog>
  );
}
