import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { Dialog } from "../ui/Dialog";
import { useViewer } from "../ui/hooks";
import { Notice } from "../ui/parts";
import type { Command } from "./command";
import { Keys } from "./KeyList";
import { paletteItems } from "./paletteItems";

/** Typing narrows a longer list sooner than scrolling would. */
const MAX_SHOWN = 200;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

export function Palette({ onClose }: { onClose(): void }) {
  const viewer = useViewer();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [reached, setReached] = useState(0);
  const items = paletteItems(viewer, typed);
  const shown = items.slice(0, MAX_SHOWN);
  useEffect(() => {
    document.getElementById(id + reached)?.scrollIntoView({ block: "nearest" });
  }, [id, reached]);

  const run = (command: Command | undefined): void => {
    if (!command) return;
    onClose();
    // Once the dialog has gone, so that a command can move the focus.
    setTimeout(() => command.run(viewer));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (step) setReached((reached + step + shown.length) % Math.max(1, shown.length));
    else if (event.key === "Enter") run(shown[reached]);
    else return;
    event.preventDefault();
  };
  return (
    <Dialog bare title="Command palette" width={560} onClose={onClose}>
      <input
        data-autofocus
        className="palette-input"
        role="combobox"
        aria-label="Command"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={id + reached}
        placeholder="A command, layer, entity or peer; a tick (1200) or a time (1:30)"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setReached(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={id} className="palette-items" role="listbox" aria-label="Commands" tabIndex={-1}>
        {shown.map((command, index) => (
          <button
            key={`${command.group}/${command.title}/${command.key}`}
            id={id + index}
            type="button"
            className="row"
            role="option"
            tabIndex={-1}
            aria-selected={index === reached}
            onClick={() => run(command)}
          >
            <span className="palette-group clip muted">{command.group ?? "General"}</span>
            <span className="grow">{command.title}</span>
            {command.key && <Keys of={command.key} />}
          </button>
        ))}
      </div>
      {items.length > shown.length && (
        <p className="row muted">Type to find the other {items.length - shown.length}.</p>
      )}
      {items.length === 0 && <Notice title="Nothing matches">Try fewer words, a tick or a time.</Notice>}
    </Dialog>
  );
}
