import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import type { AnyRecord } from "../records/types";
import { useSignal, useViewer } from "../ui/hooks";
import type { Command } from "../workspace/command";
import { ExpectDialog } from "./ExpectDialog";

const saving = perViewer(() => new Signal<AnyRecord | undefined>(undefined));

function saveSelection(viewer: Viewer): void {
  saving(viewer).set(viewer.selection.get());
}

export const EXPECT_COMMAND: Command = {
  title: "Save the selection as an expectation",
  available: (viewer) => viewer.session.get().simulated && viewer.selection.get() !== undefined,
  run: saveSelection,
};

export function ExpectButton() {
  const viewer = useViewer();
  if (!viewer.session.get().simulated) return null;
  return (
    <button
      type="button"
      className="button"
      title="Save as an expectation, for a regression test"
      onClick={() => saveSelection(viewer)}
    >
      Expect
    </button>
  );
}

/** Apart from the button, so that the command works while the inspector is hidden. */
export function OpenExpectDialog() {
  const record = saving(useViewer());
  const value = useSignal(record);
  return value && <ExpectDialog record={value} onClose={() => record.set(undefined)} />;
}
