import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface Props<T> {
  label: string;
  listLabel: string;
  placeholder: string;
  typed: string;
  onType(typed: string): void;
  items: readonly T[];
  /** The items answer what was typed before, so Enter must not pick one. */
  isStale?: boolean;
  keyOf(item: T): string;
  onPick(item: T): void;
  children(item: T): ReactNode;
}

/** A field over the list that it narrows. The arrows move through the list, and the focus stays in the field. */
export function PickList<T>(props: Props<T>) {
  const { items, onPick } = props;
  const id = useId();
  const [reached, setReached] = useState(0);
  useEffect(() => {
    document.getElementById(id + reached)?.scrollIntoView({ block: "nearest" });
  }, [id, reached]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    const item = items[reached];
    if (step) setReached((reached + step + items.length) % Math.max(1, items.length));
    else if (item !== undefined && !props.isStale) onPick(item);
  };
  return (
    <>
      <input
        data-autofocus
        className="palette-input"
        role="combobox"
        aria-label={props.label}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={id + reached}
        placeholder={props.placeholder}
        autoComplete="off"
        spellCheck={false}
        value={props.typed}
        onChange={({ target }) => {
          props.onType(target.value);
          setReached(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={id} className="palette-items" role="listbox" aria-label={props.listLabel} tabIndex={-1}>
        {items.map((item, index) => (
          <button
            key={props.keyOf(item)}
            id={id + index}
            type="button"
            className="row"
            role="option"
            tabIndex={-1}
            aria-selected={index === reached}
            onClick={() => onPick(item)}
          >
            {props.children(item)}
          </button>
        ))}
      </div>
    </>
  );
}
