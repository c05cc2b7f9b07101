import "./correction.css";
import { IconButton } from "../ui/Icon";
import type { TrailControl } from "./trail";

/** Stays above a record that was reached from a correction's evidence: what it shows, and the ways on and back. */
export function EvidenceBar({ trail, isOnLink, follow, back }: TrailControl) {
  if (!trail) return null;
  const { links, index } = trail;
  const step = (by: number) => () => (links[index + by] ? follow({ ...trail, index: index + by }) : back());
  return (
    <nav className="evidence-bar" aria-label="Evidence">
      <div>
        <button type="button" className="link grow" onClick={back}>
          ← Back to the correction
        </button>
        <IconButton icon="back" label="Previous evidence" onClick={step(-1)} />
        <span className="muted">
          {index + 1} of {links.length}
        </span>
        <IconButton icon="forward" label="Next evidence" onClick={step(1)} />
      </div>
      {isOnLink && <p>{links[index]?.text}</p>}
    </nav>
  );
}
