import "./sessionDialogs.css";
import { type FormEvent, useState } from "react";
import { deleteSession, relabelSession, type Session } from "../api/sessions";
import { plural } from "../records/format";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/listing";
import { useAttempt } from "../ui/useAttempt";

interface Props {
  session: Session;
  onDone(): void;
  onClose(): void;
}

export function EditDialog({ session, onDone, onClose }: Props) {
  const [name, setName] = useState(session.name);
  const [description, setDescription] = useState(session.description);
  const [tags, setTags] = useState<string>();
  const { busy, error, attempt } = useAttempt();
  const save = (event: FormEvent): void => {
    event.preventDefault();
    // Tags that were left alone stay as they are, even one that holds a comma.
    const list = tags?.split(",").flatMap((tag) => tag.trim() || []) ?? session.tags;
    attempt(() => relabelSession(session.id, { name: name.trim(), description, tags: list }).then(onDone));
  };
  return (
    <Dialog title="Edit the session" onClose={onClose}>
      <form className="session-form" onSubmit={save}>
        <label>
          Name
          <input data-autofocus value={name} onChange={(event) => setName(event.target.value)} />
        </label>
        <label>
          Tags
          <input
            placeholder="With commas between: playtest, build 4172"
            value={tags ?? session.tags.join(", ")}
            onChange={(event) => setTags(event.target.value)}
          />
        </label>
        <label>
          Description
          <textarea rows={4} value={description} onChange={(event) => setDescription(event.target.value)} />
        </label>
        <Problem>{error}</Problem>
        <footer>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary" disabled={busy}>
            Save
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ session, onDone, onClose }: Props) {
  const { busy, error, attempt } = useAttempt();
  return (
    <Dialog title="Delete the session?" width={420} onClose={onClose}>
      <div className="session-form">
        <p>
          <strong>{session.name}</strong> will be {session.status === "live" && "stopped and "}deleted for everyone,
          with its {plural(session.recordCount, "record")} and its notes. This cannot be undone.
        </p>
        <Problem>{error}</Problem>
        <footer>
          <button type="button" className="button" data-autofocus onClick={onClose}>
            Cancel
          </button>
          <button
            type="button"
            className="button primary destructive"
            disabled={busy}
            onClick={() => attempt(() => deleteSession(session.id).then(onDone))}
          >
            Delete
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
