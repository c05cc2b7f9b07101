import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../core/range";

const SPARE_ROWS = 6;

interface Props<T> {
  label: string;
  items: readonly T[];
  /** In pixels, the same for every row. */
  rowHeight?: number;
  /** The index of the row that is shown as selected, and is kept in view. */
  selected?: number;
  /** A click, or Enter on the row that the arrow keys have reached. */
  onChoose(item: T, index: number): void;
  /** The last row has come near: time to load more. */
  onNearEnd?(): void;
  /** A row's content, laid out like `.row`. */
  children(item: T, index: number): ReactNode;
}

/** A list that fills its column and renders only the rows in view. It is one stop for the Tab key. */
export function VirtualList<T>({
  label,
  items,
  rowHeight = 22,
  selected = -1,
  onChoose,
  onNearEnd,
  children,
}: Props<T>) {
  const id = useId();
  const { ref, top, height, measure } = useViewport();
  const [reached, setReached] = useState(selected);
  const active = Math.min(reached, items.length - 1);
  const first = clamp(Math.floor(top / rowHeight) - SPARE_ROWS, 0, items.length);
  const end = Math.min(Math.ceil((top + height) / rowHeight) + SPARE_ROWS, items.length);
  useEffect(() => setReached((before) => (selected < 0 ? before : selected)), [selected]);
  useEffect(() => reveal(ref.current, reached, rowHeight, height), [ref, reached, rowHeight, height]);
  useEffect(() => {
    if (end > 0 && end === items.length) onNearEnd?.();
  }, [end, items.length, onNearEnd]);

  const choose = (index: number): void => {
    const item = items[index];
    setReached(index);
    if (item !== undefined) onChoose(item, index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor(height / rowHeight);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (event.target !== event.currentTarget || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) choose(active);
    else setReached(clamp(active + step, 0, items.length - 1));
  };
  return (
    <div
      ref={ref}
      className="scroll virtual-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={first <= active && active < end ? id + active : undefined}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: items.length * rowHeight, paddingTop: first * rowHeight }}>
        {items.slice(first, end).map((item, offset) => {
          const index = first + offset;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list holds the focus and takes the keys.
            <div
              key={index}
              id={id + index}
              className={index === active ? "row reached" : "row"}
              style={{ height: rowHeight }}
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              onClick={() => choose(index)}
            >
              {children(item, index)}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function useViewport() {
  const ref = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const resizes = new ResizeObserver(() => setHeight(element.clientHeight));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return { ref, top, height, measure: () => setTop(ref.current?.scrollTop ?? 0) };
}

function reveal(list: HTMLElement | null, index: number, rowHeight: number, height: number): void {
  if (!list || index < 0 || height === 0) return;
  list.scrollTop = clamp(list.scrollTop, (index + 1) * rowHeight - height, index * rowHeight);
}
