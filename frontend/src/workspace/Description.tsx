import { useState } from "react";
import { useSignal, useViewer } from "../ui/hooks";

/** As much of the session's description as fits the top bar. A click shows the rest. */
export function Description() {
  const { description } = useSignal(useViewer().session);
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="description">
      {description && (
        <button
          type="button"
          className="description-text"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          onBlur={() => setOpen(false)}
        >
          {description}
        </button>
      )}
    </div>
  );
}
