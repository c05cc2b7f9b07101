import "../sessions/sessionDialogs.css";
import "./transfer.css";
import { type FormEvent, useEffect, useEffectEvent, useState } from "react";
import { type Session, sessionRoute } from "../api/sessions";
import { importFile } from "../api/transfer";
import { plural } from "../records/format";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/listing";
import { Link, navigate } from "../ui/router";
import { CsvFields } from "./CsvFields";
import { formatOf, type ImportFormat, isMesh, queryOf } from "./files";
import { SendingProgress, useSending } from "./useSending";

export function ImportDialog({ files, onClose }: { files: readonly File[]; onClose(): void }) {
  return (
    <Dialog title="Import" width={620} onClose={onClose}>
      {files.map((file) => {
        const format = formatOf(file.name);
        return (
          <section key={`${file.name} ${file.lastModified}`} className="session-form transfer" aria-label={file.name}>
            <h3>{file.name}</h3>
            {format ? <Import file={file} format={format} opens={files.length === 1} /> : <Refusal file={file} />}
          </section>
        );
      })}
    </Dialog>
  );
}

function Refusal({ file }: { file: File }) {
  return (
    <Problem>
      {isMesh(file.name)
        ? "This is a mesh. To make it a session's level, open an imported or streamed session and drop it there."
        : "Its name does not end in .tickrec, .jsonl, .csv, .jsonl.gz or .csv.gz, so it is not imported."}
    </Problem>
  );
}

/** @param opens whether the page goes to the session, unless there is something to say first */
function Import({ file, format, opens }: { file: File; format: ImportFormat; opens: boolean }) {
  const { share, error, start } = useSending();
  const [session, setSession] = useState<Session>();
  const send = (query: URLSearchParams): void => {
    query.set("format", format);
    start(async (sending) => {
      const stored = await importFile(file, query, sending);
      if (opens && stored.status === "complete") navigate(sessionRoute(stored.id));
      else setSession(stored);
    });
  };
  const sendAtOnce = useEffectEvent(() => format !== "csv" && send(new URLSearchParams()));
  useEffect(() => void sendAtOnce(), []);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    send(queryOf(new FormData(event.currentTarget)));
  };
  if (session) return <Imported session={session} />;
  return (
    <form className="session-form" onSubmit={submit}>
      {format === "csv" && <CsvFields file={file} />}
      <Problem>{error && `Nothing was imported: ${error}`}</Problem>
      <footer>
        <SendingProgress share={share} />
        {format === "csv" && (
          <button type="submit" className="button primary" data-autofocus disabled={share !== undefined}>
            Import
          </button>
        )}
      </footer>
    </form>
  );
}

function Imported({ session: { id, name, recordCount, failure } }: { session: Session }) {
  return (
    <>
      {failure !== null && (
        <p className="cut-off" role="alert">
          Only a part could be imported: {failure}
        </p>
      )}
      <footer>
        <span className="grow">{plural(recordCount, "record")} imported.</span>
        <Link className="button primary" href={sessionRoute(id)}>
          Open {name}
        </Link>
      </footer>
    </>
  );
}
