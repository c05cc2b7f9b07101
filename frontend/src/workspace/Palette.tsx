import { useState } from "react";
import { useViewer } from "../ui/hooks";
import { PaletteDialog } from "./PaletteDialog";
import { paletteItems } from "./paletteItems";

/** The palette of an open session. */
export function Palette({ onClose }: { onClose(): void }) {
  const viewer = useViewer();
  const [typed, setTyped] = useState("");
  return (
    <PaletteDialog
      placeholder="A command, layer, entity or peer; a tick (1200) or a time (1:30)"
      typed={typed}
      onType={setTyped}
      items={paletteItems(viewer, typed).map((command) => ({ ...command, run: () => command.run(viewer) }))}
      advice="Try fewer words, a tick or a time."
      onClose={onClose}
    />
  );
}
