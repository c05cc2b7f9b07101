import { useSignal, useViewer } from "../ui/hooks";
import { COMMANDS } from "./commands";
import { KeyList, Keys } from "./KeyList";
import { PALETTE_KEY } from "./keys";
import { overlay } from "./overlay";
import { Palette } from "./Palette";

/** The ways into the palette and the list of keys, and those two dialogs. */
export function Help() {
  const open = overlay(useViewer());
  const shown = useSignal(open);
  const close = (): void => open.set(undefined);
  return (
    <>
      <button type="button" className="button with-keys" onClick={() => open.set("palette")}>
        Commands <Keys of={PALETTE_KEY} />
      </button>
      <button type="button" className="button" aria-label="Keys" title="Keys (?)" onClick={() => open.set("keys")}>
        ?
      </button>
      {shown === "palette" && <Palette onClose={close} />}
      {shown === "keys" && <KeyList commands={COMMANDS} onClose={close} />}
    </>
  );
}
