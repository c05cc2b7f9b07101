import type { FormEvent } from "react";
import { attachLevel } from "../api/transfer";
import { attachedLevel } from "../scene/layers/attachedLevel";
import { Dialog } from "../ui/Dialog";
import { useViewer } from "../ui/hooks";
import { Problem } from "../ui/listing";
import { AxesFields } from "./AxesFields";
import { queryOf } from "./files";
import { SendingProgress, useSending } from "./useSending";

/** As its specification has them. */
const GLTF_AXES = { units: "m", up: "y", handed: "right" };

export function LevelDialog({ file, onClose }: { file: File; onClose(): void }) {
  const viewer = useViewer();
  const { id, units, up, handed } = viewer.session.get();
  const { share, error, start } = useSending();
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const query = queryOf(new FormData(event.currentTarget));
    query.set("name", file.name);
    start(async (sending) => {
      await attachLevel(id, file, query, sending);
      await attachedLevel(viewer).refresh();
      onClose();
    });
  };
  return (
    <Dialog title="Attach a level" width={620} onClose={onClose}>
      <form className="session-form transfer" onSubmit={submit}>
        <h3>{file.name}</h3>
        <p className="muted">
          Give the units and axes of the file. If the level lies wrong, attach it again with others: it replaces this
          one.
        </p>
        <AxesFields {...(/\.obj$/i.test(file.name) ? { units, up, handed } : GLTF_AXES)} />
        <Problem>{error}</Problem>
        <footer>
          <SendingProgress share={share} />
          <button type="submit" className="button primary" data-autofocus disabled={share !== undefined}>
            Attach
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
