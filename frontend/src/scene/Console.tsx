import { type KeyboardEvent, useState } from "react";
import type { Viewer } from "../core/viewer";
import { useViewer } from "../ui/hooks";
import { layersOf } from "./layers";

/** A line for the commands that a game's own console has. */
export function Console() {
  const viewer = useViewer();
  const [answer, setAnswer] = useState("");
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const input = event.currentTarget;
    if (event.key === "Enter") {
      setAnswer(run(viewer, input.value));
      input.value = "";
    } else if (event.key === "Escape" || event.key === "`") {
      event.preventDefault();
      input.blur();
    }
  };
  return (
    <div className="console">
      {answer && <output>{answer}</output>}
      <input
        id="console"
        aria-label="Console"
        placeholder="› Console"
        autoComplete="off"
        spellCheck={false}
        onKeyDown={onKeyDown}
        onBlur={() => setAnswer("")}
      />
    </div>
  );
}

/** A command may be cut short while it stays unambiguous, in any letter case. */
function run(viewer: Viewer, typed: string): string {
  const word = typed.trim().toUpperCase();
  const layers = layersOf(viewer).filter((layer) => layer.command);
  const [layer, rival] = layers.filter(({ command }) => command?.startsWith(word));
  if (!layer || rival) return `The commands are ${layers.map(({ command }) => command).join(", ")}`;
  viewer.toggle(layer);
  return `${layer.label}: ${viewer.isOn(layer) ? "shown" : "hidden"}`;
}
