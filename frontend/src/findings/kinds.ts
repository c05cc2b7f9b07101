import type { Finding } from "../api/findings";

interface Kind {
  heading: string;
  /** How players and testers put it, for the filter. */
  words: string;
}

/** In the order in which they are listed. */
export const KINDS: Readonly<Record<Finding["kind"], Kind>> = {
  dropped: { heading: "Dropped records", words: "missing lost gap overflow buffer" },
  error: { heading: "Logged errors", words: "log message assert crash" },
  correction: { heading: "Corrections", words: "rubberbanded rubber banded snap back lag desync rollback" },
  inside: { heading: "Inside solids", words: "clipped clipping through penetrating" },
  stuck: { heading: "Stuck", words: "trapped wedged frozen" },
  jump: { heading: "Jumps in position", words: "teleported warped popped" },
  refusal: { heading: "Repeated refusals", words: "failed rejected denied" },
  spike: { heading: "Spikes in checks", words: "hitch stutter traces slow" },
};
