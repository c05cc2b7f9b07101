import "./transfer.css";
import { useId } from "react";
import { explain } from "../api/http";
import { detachLevel } from "../api/sessions";
import { exportAddress } from "../api/transfer";
import { isSimulated } from "../core/contents";
import { perViewer } from "../core/perViewer";
import { Signal } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { attachedLevel } from "../scene/layers/attachedLevel";
import { useSignal, useViewer } from "../ui/hooks";
import type { Command } from "../workspace/command";
import { isMesh } from "./files";
import { DropArea } from "./ImportButton";
import { ImportDialog } from "./ImportDialog";
import { LevelDialog } from "./LevelDialog";

const EXPORTS = [
  { format: "tickrec", title: "Tickscope recording", use: "Everything, in the smallest file" },
  { format: "jsonl", title: "JSON Lines", use: "Everything, a record a line" },
  { format: "csv", title: "CSV", use: "For spreadsheets" },
  { format: "perfetto", title: "Perfetto trace", use: "For Perfetto, beside a profile" },
  { format: "mcap", title: "MCAP", use: "For Foxglove and other MCAP readers" },
] as const;

const takenFiles = perViewer(() => new Signal<readonly File[]>([]));

const isForeign = (viewer: Viewer): boolean => !isSimulated(viewer);

function chooseFiles(viewer: Viewer, accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => takenFiles(viewer).set([...(input.files ?? [])]);
  input.click();
}

const chooseLevel = (viewer: Viewer): void => chooseFiles(viewer, ".obj,.glb,.gltf");

function removeLevel(viewer: Viewer): void {
  detachLevel(viewer.session.get().id).then(
    () => attachedLevel(viewer).refresh(),
    (error: unknown) => viewer.connection.problem.set(explain(error)),
  );
}

function download(viewer: Viewer, format: string): void {
  const href = exportAddress(viewer.session.get().id, format);
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

export const TRANSFER_COMMANDS: readonly Command[] = [
  ...EXPORTS.map(({ format, title }) => ({
    title: `Export as ${title}`,
    run: (viewer: Viewer) => download(viewer, format),
  })),
  { title: "Import a file", run: (viewer) => chooseFiles(viewer) },
  { title: "Attach a level mesh", available: isForeign, run: chooseLevel },
  {
    title: "Remove the attached level",
    available: (viewer) => attachedLevel(viewer).answer.get().value != null,
    run: removeLevel,
  },
];

/** For the top bar: the ways of files into and out of the open session. */
export function SessionFiles() {
  const viewer = useViewer();
  const taken = takenFiles(viewer);
  const files = useSignal(taken);
  const mesh = files.length === 1 && isForeign(viewer) ? files.find(({ name }) => isMesh(name)) : undefined;
  const close = (): void => taken.set([]);
  return (
    <>
      {isForeign(viewer) && (
        <button
          type="button"
          className="button"
          title="Show an OBJ or glTF file as this session's level"
          onClick={() => chooseLevel(viewer)}
        >
          Level mesh
        </button>
      )}
      <ExportMenu />
      <DropArea onFiles={(dropped) => taken.set(dropped)}>
        {`Drop a recording to import it${isForeign(viewer) ? ", or a mesh to make it this session's level" : ""}`}
      </DropArea>
      {mesh && <LevelDialog key={mesh.name} file={mesh} onClose={close} />}
      {!mesh && files.length > 0 && <ImportDialog files={files} onClose={close} />}
    </>
  );
}

function ExportMenu() {
  const viewer = useViewer();
  const menu = useId();
  return (
    <>
      <button type="button" className="button" popoverTarget={menu}>
        Export
      </button>
      <div id={menu} className="export-menu" popover="auto">
        {EXPORTS.map(({ format, title, use }) => (
          <button
            key={format}
            type="button"
            popoverTarget={menu}
            popoverTargetAction="hide"
            onClick={() => download(viewer, format)}
          >
            {title} <span className="muted">{use}</span>
          </button>
        ))}
      </div>
    </>
  );
}
