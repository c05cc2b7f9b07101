import type { TickRange } from "../core/range";
import { type Condition, type Entry, where } from "./entry";

interface Props {
  entry: Entry;
  /** The ticks that the range's short cut fills in. */
  around: TickRange;
  /** How many records match, if that is known. */
  matches: number | undefined;
  onChange(entry: Entry): void;
}

export function EntryFields({ entry, around, matches, onChange }: Props) {
  const change = (part: Partial<Entry>): void => onChange({ ...entry, ...part });
  const bound = (key: "from" | "to" | "min" | "max", label: string, placeholder: string) => (
    <input
      aria-label={label}
      inputMode="numeric"
      placeholder={placeholder}
      value={entry[key]}
      onChange={(event) => change({ [key]: event.target.value.replaceAll(/\D/g, "") })}
    />
  );
  const shortCut = (label: string, part: Partial<Entry>) => (
    <button type="button" className="button" onClick={() => change(part)}>
      {label}
    </button>
  );
  return (
    <>
      <Conditions conditions={entry.conditions} onChange={(conditions) => change({ conditions })} />
      <div className="expect-bounds">
        <span>Ticks</span>
        {bound("from", "First tick", "start")} to {bound("to", "Last tick", "end")}
        {shortCut(`${around.from} to ${around.to}`, { from: String(around.from), to: String(around.to) })}
        {shortCut("Any", { from: "", to: "" })}
      </div>
      <div className="expect-bounds">
        <span>Count</span>
        {bound("min", "At least", "0")} to {bound("max", "At most", "any")}
        {matches !== undefined && shortCut(`Exactly ${matches}`, { min: String(matches), max: String(matches) })}
        {shortCut("Never", { min: "0", max: "0" })}
      </div>
    </>
  );
}

function Conditions({ conditions, onChange }: { conditions: readonly Condition[]; onChange(all: Condition[]): void }) {
  const change = (index: number, part: Partial<Condition>): void =>
    onChange(conditions.map((condition, at) => (at === index ? { ...condition, ...part } : condition)));
  return (
    <fieldset className="expect-conditions" aria-label="Conditions">
      {conditions.map(({ key, text, on }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps its place while its text is edited.
        <div key={index}>
          <input
            type="checkbox"
            aria-label={`${key} ${text}`}
            checked={on}
            onChange={() => change(index, { on: !on })}
          />
          <span className="muted">{key}</span>
          <input
            aria-label={`Condition ${index + 1}`}
            spellCheck={false}
            readOnly={key !== "where"}
            placeholder="fields.error<10"
            value={text}
            onChange={(event) => change(index, { text: event.target.value, on: true })}
          />
        </div>
      ))}
      <button type="button" className="link" onClick={() => onChange([...conditions, where("", true)])}>
        Add a condition
      </button>
    </fieldset>
  );
}
