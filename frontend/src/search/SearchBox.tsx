import { type KeyboardEvent, useEffect, useId, useLayoutEffect, useMemo, useState } from "react";
import { fieldsOf } from "../core/contents";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { useFocusOn } from "../ui/listing";
import { type Suggestion, suggestionsAt } from "./completion";
import { queryOf, searchOf } from "./search";

const NONE = -1;

/** What is being typed, which becomes the query on Enter. */
function useDraft() {
  const viewer = useViewer();
  const query = useSignal(queryOf(viewer));
  const fields = useSignal(fieldsOf(viewer)).value;
  const [draft, setDraft] = useState({ text: query, caret: query.length, offering: false });
  const [active, setActive] = useState(NONE);
  useEffect(() => setDraft({ text: query, caret: query.length, offering: false }), [query]);
  const suggestions = useMemo(
    () => (draft.offering ? suggestionsAt(draft.text, draft.caret, fields ?? []) : []),
    [draft, fields],
  );
  const change = (next: Partial<typeof draft>): void => {
    setDraft({ ...draft, ...next });
    setActive(NONE);
  };
  return { query, draft, change, suggestions, active, setActive };
}

export function SearchBox() {
  const viewer = useViewer();
  const search = searchOf(viewer);
  const id = useId();
  const ref = useFocusOn<HTMLTextAreaElement>(search.wantsFocus);
  const { query, draft, change, suggestions, active, setActive } = useDraft();
  const { mistake } = useSignal(search.progress);
  useLayoutEffect(() => {
    if (draft.offering) ref.current?.setSelectionRange(draft.caret, draft.caret);
  }, [draft, ref]);

  const take = ({ query: text, caret }: Suggestion): void => change({ text, caret, offering: !text.endsWith(" ") });
  const submit = (backward: boolean): void => {
    change({ offering: false });
    if (draft.text.trim() === query) search.step(backward ? -1 : 1);
    else queryOf(viewer).set(draft.text.trim());
  };
  const move = (by: number): void =>
    draft.offering
      ? setActive((Math.max(active, by < 0 ? 0 : NONE) + by + suggestions.length) % Math.max(suggestions.length, 1))
      : change({ offering: true, caret: ref.current?.selectionStart ?? 0 });
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.nativeEvent.isComposing) return;
    const { key, shiftKey, currentTarget } = event;
    const offered = suggestions[key === "Tab" && !shiftKey ? Math.max(active, 0) : active];
    if (offered && (key === "Tab" || key === "Enter")) take(offered);
    else if (key === "Enter") submit(shiftKey);
    else if (key === "ArrowDown" || key === "ArrowUp") move(key === "ArrowUp" ? -1 : 1);
    else if (key === "Escape" && suggestions.length > 0) change({ offering: false });
    else if (key === "Escape") currentTarget.blur();
    else return;
    event.preventDefault();
  };
  return (
    <div className="listing-bar search-box">
      <textarea
        ref={ref}
        rows={1}
        role="combobox"
        aria-label="Search the records"
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={suggestions.length > 0}
        aria-activedescendant={active === NONE ? undefined : id + active}
        aria-invalid={mistake?.term !== undefined && draft.text.trim() === query}
        placeholder="type=event name=correction"
        spellCheck={false}
        autoComplete="off"
        value={draft.text}
        onChange={({ target: { value, selectionStart } }) => {
          change({ text: value, caret: selectionStart ?? value.length, offering: value !== "" });
          if (value === "") queryOf(viewer).set("");
        }}
        onBlur={() => change({ offering: false })}
        onKeyDown={onKeyDown}
      />
      {query !== "" && <IconButton icon="close" label="Clear the search" onClick={() => queryOf(viewer).set("")} />}
      {suggestions.length > 0 && <Suggestions id={id} items={suggestions} active={active} onTake={take} />}
    </div>
  );
}

interface SuggestionsProps {
  id: string;
  items: readonly Suggestion[];
  active: number;
  onTake(suggestion: Suggestion): void;
}

function Suggestions({ id, items, active, onTake }: SuggestionsProps) {
  useEffect(() => {
    document.getElementById(id + active)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);
  return (
    <div
      id={id}
      className="suggestions"
      role="listbox"
      aria-label="Suggestions"
      onMouseDown={(e) => e.preventDefault()}
    >
      {items.map((item, index) => (
        <button
          key={item.label}
          id={id + index}
          type="button"
          className="row"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          title={`${item.label}  ${item.hint}`}
          onClick={() => onTake(item)}
        >
          <code className="clip">{item.label}</code>
          <span className="grow muted number">{item.hint}</span>
        </button>
      ))}
    </div>
  );
}
