import { listSessions, type Session } from "../api/sessions";
import { hasSettled, usePolled } from "../ui/usePolled";

const MOST = 1000;
const load = (signal: AbortSignal) => listSessions(`limit=${MOST}`, signal);
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** The options of a select: the newest sessions, then the examples. Each one's value is its id. */
export function SessionOptions() {
  const sessions = usePolled(load, hasSettled).value?.items ?? [];
  const isExample = ({ tags }: Session): boolean => tags.includes("example");
  return (
    <>
      <optgroup label="Sessions">
        {sessions
          .filter((session) => !isExample(session))
          .map(({ id, name, createdAt }) => (
            <option key={id} value={id}>
              {name} · {WHEN.format(new Date(createdAt))}
            </option>
          ))}
      </optgroup>
      <optgroup label="Examples">
        {sessions.filter(isExample).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </optgroup>
    </>
  );
}
