import { useSignal, useViewer } from "../ui/hooks";
import { COMMANDS } from "./commands";
import { KeyList } from "./KeyList";
import { overlay } from "./overlay";
import { Palette } from "./Palette";
import { PaletteButton } from "./PaletteDialog";

/** The ways into the palette and the list of keys, and those two dialogs. */
export function Help() {
  const open = overlay(useViewer());
  const shown = useSignal(open);
  const close = (): void => open.set(undefined);
  return (
    <>
      <PaletteButton onClick={() => open.set("palette")} />
      <button type="button" className="button" aria-label="Keys" title="Keys (?)" onClick={() => open.set("keys")}>
        ?
      </button>
      {shown === "palette" && <Palette onClose={close} />}
      {shown === "keys" && <KeyList commands={COMMANDS} onClose={close} />}
    </>
  );
}
