import { useState } from "react";
import { logLineOf, sourceOf } from "../../records/logs";
import type { RecordPanel } from "../panel";

/** Where in the game's code a record was made. A log message and its level are in the heading. */
export const originPanel: RecordPanel = (record) => {
  const source = sourceOf(record);
  const covers = [
    ...(source ? ["fields.source"] : []),
    ...(logLineOf(record) ? ["name", "fields.message", "fields.level"] : []),
  ];
  return { body: source && <Source key={source} source={source} />, covers };
};

function Source({ source }: { source: string }) {
  const [note, setNote] = useState("Copy");
  const copy = async (): Promise<void> => navigator.clipboard.writeText(source);
  const onClick = () =>
    copy().then(
      () => setNote("Copied"),
      () => setNote("Select it to copy"),
    );
  return (
    <p className="source">
      <code>{source}</code>
      <button type="button" className="link" title="To paste into an editor's Go to File" onClick={onClick}>
        {note}
      </button>
    </p>
  );
}
