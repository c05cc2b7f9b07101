import { useEffect, useId, useState } from "react";
import { AxesFields } from "./AxesFields";
import { beginningOf, columnNamesIn, withoutEnding } from "./files";

const PREVIEW = { bytes: 8192, lines: 5 };

/** Each option's label, and what the service takes without it. */
const COLUMN_ROWS = [
  [
    ["tickColumn", "Tick column", "tick or frame"],
    ["timeColumn", "Or a column of seconds", "none"],
    ["entityColumn", "Entity column", "entity, player, actor…"],
  ],
  [
    ["xColumn", "X column", "x"],
    ["yColumn", "Y column", "y"],
    ["zColumn", "Z column", "z, if there is one"],
  ],
] as const;

/** What a CSV file does not say of itself, under its first lines. */
export function CsvFields({ file }: { file: File }) {
  const lines = useFirstLines(file);
  const columns = useId();
  return (
    <>
      <pre className="preview">{lines.join("\n")}</pre>
      <div className="fields-in-a-row">
        <label className="two-wide">
          Name
          <input name="name" defaultValue={withoutEnding(file.name)} />
        </label>
        <label>
          Ticks a second
          <input name="tickRate" type="number" step="any" required defaultValue={60} />
        </label>
      </div>
      <AxesFields units="cm" up="z" handed="left" />
      {COLUMN_ROWS.map((row) => (
        <div key={row[0][0]} className="fields-in-a-row">
          {row.map(([name, label, usual]) => (
            <label key={name}>
              {label}
              <input name={name} list={columns} placeholder={usual} spellCheck={false} autoComplete="off" />
            </label>
          ))}
        </div>
      ))}
      <datalist id={columns}>
        {columnNamesIn(lines).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function useFirstLines(file: File): string[] {
  const [text, setText] = useState("");
  useEffect(() => {
    // Importing a file that cannot be read says so.
    beginningOf(file, PREVIEW.bytes).then(setText, () => {});
  }, [file]);
  return text
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "")
    .slice(0, PREVIEW.lines);
}
