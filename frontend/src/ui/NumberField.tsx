import { useState } from "react";

interface Props {
  label: string;
  value: number;
  min?: number;
  /** Called for each keystroke that leaves a good number. */
  onChange(value: number): void;
}

const LIMIT = 1e9;

/** While it has the focus it shows what was typed, so that "-" and "1." can be typed on the way to a number. */
export function NumberField({ label, value, min = -LIMIT, onChange }: Props) {
  const [draft, setDraft] = useState<string>();
  const isGood = (text: string): boolean => text.trim() !== "" && Number(text) >= min && Number(text) <= LIMIT;
  const type = (text: string): void => {
    setDraft(text);
    if (isGood(text)) onChange(Number(text));
  };
  const isBad = draft !== undefined && !isGood(draft);
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      aria-invalid={isBad}
      title={isBad ? `Type a number from ${min.toLocaleString("en")} to ${LIMIT.toLocaleString("en")}` : label}
      value={draft ?? value}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
