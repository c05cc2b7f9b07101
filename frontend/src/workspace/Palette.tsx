import { useState } from "react";
import { Dialog } from "../ui/Dialog";
import { useViewer } from "../ui/hooks";
import { PickList } from "../ui/PickList";
import { Notice } from "../ui/parts";
import type { Command } from "./command";
import { Keys } from "./KeyList";
import { paletteItems } from "./paletteItems";

/** Typing narrows a longer list sooner than scrolling would. */
const MAX_SHOWN = 200;

export function Palette({ onClose }: { onClose(): void }) {
  const viewer = useViewer();
  const [typed, setTyped] = useState("");
  const items = paletteItems(viewer, typed);
  const shown = items.slice(0, MAX_SHOWN);

  const run = (command: Command): void => {
    onClose();
    // Once the dialog has gone, so that a command can move the focus.
    setTimeout(() => command.run(viewer));
  };
  return (
    <Dialog bare title="Command palette" width={560} onClose={onClose}>
      <PickList
        label="Command"
        listLabel="Commands"
        placeholder="A command, layer, entity or peer; a tick (1200) or a time (1:30)"
        typed={typed}
        onType={setTyped}
        items={shown}
        keyOf={(command) => `${command.group}/${command.title}/${command.key}`}
        onPick={run}
      >
        {(command) => (
          <>
            <span className="palette-group clip muted">{command.group ?? "General"}</span>
            <span className="grow">{command.title}</span>
            {command.key && <Keys of={command.key} />}
          </>
        )}
      </PickList>
      {items.length > shown.length && (
        <p className="row muted">Type to find the other {items.length - shown.length}.</p>
      )}
      {items.length === 0 && <Notice title="Nothing matches">Try fewer words, a tick or a time.</Notice>}
    </Dialog>
  );
}
