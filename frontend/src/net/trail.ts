import { useEffect, useState } from "react";
import type { Explanation } from "../api/explanations";
import { recordFor, type StandIn, standInFor } from "../data/standIn";
import { sameRecord } from "../data/stream";
import type { AnyRecord } from "../records/types";
import { useViewer } from "../ui/hooks";
import { isExplained } from "./corrections";

/** Where the user is in a correction's evidence. */
export interface Trail {
  /** The correction or corrected move that was being explained. */
  subject: AnyRecord;
  links: Explanation["evidence"];
  index: number;
}

export interface TrailControl {
  /** Kept while the user looks round from a link, until the selection is cleared or another correction is chosen. */
  trail: Trail | undefined;
  /** Whether the selection is still the link's record. */
  isOnLink: boolean;
  follow(trail: Trail): void;
  back(): void;
}

export function useTrail(selection: AnyRecord | undefined): TrailControl {
  const viewer = useViewer();
  const [followed, setFollowed] = useState<Trail & { target: StandIn }>();
  const target = followed && (recordFor(viewer.cache, followed.target) ?? followed.target);
  const isOnLink = target !== undefined && sameRecord(target, selection);
  const hasLeft = !selection || (!isOnLink && isExplained(selection));
  const trail = hasLeft ? undefined : followed;
  useEffect(() => {
    if (followed && !trail) setFollowed(undefined);
  }, [followed, trail]);
  return {
    trail,
    isOnLink,
    follow(next) {
      const link = next.links[next.index];
      if (!link) return;
      const standIn = standInFor(link.record);
      setFollowed({ ...next, target: standIn });
      viewer.jumpTo(standIn);
    },
    back() {
      setFollowed(undefined);
      if (followed) viewer.jumpTo(followed.subject);
    },
  };
}
