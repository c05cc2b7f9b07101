import { useState } from "react";
import { FileButton } from "../editor/FileButton";
import { useFileDrop } from "../editor/useFileDrop";
import { ImportDialog } from "./ImportDialog";

/** For the list of sessions. It also takes files that are dropped anywhere on the page. */
export function ImportButton() {
  const [files, setFiles] = useState<readonly File[]>([]);
  return (
    <>
      <FileButton label="Import a file" action="Import a file…" multiple onFiles={setFiles} />
      <DropArea onFiles={setFiles}>Drop a .tickrec, JSON Lines or CSV file to import it</DropArea>
      {files.length > 0 && <ImportDialog files={files} onClose={() => setFiles([])} />}
    </>
  );
}

export function DropArea({ onFiles, children }: { onFiles(files: File[]): void; children: string }) {
  return useFileDrop(onFiles) && <div className="drop-area">{children}</div>;
}
