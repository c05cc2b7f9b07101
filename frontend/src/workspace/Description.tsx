import { type KeyboardEvent, useState } from "react";
import { useSignal, useViewer } from "../ui/hooks";

/** As much of the session's description as fits the top bar. A click shows the rest. */
export function Description() {
  const { description } = useSignal(useViewer().session);
  const [isOpen, setOpen] = useState(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault();
    setOpen(false);
  };
  return (
    <div className="description">
      {description && (
        <button
          type="button"
          className="description-text"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          onBlur={() => setOpen(false)}
          onKeyDown={onKeyDown}
        >
          {description}
        </button>
      )}
    </div>
  );
}
