import type { Run } from "../compare/pairing";
import { COLORS } from "../core/colors";
import type { Track } from "./track";

const BLANK_HEIGHT = 19;

/** A's tracks, each with B's of the same id as its `twin`. Where one run lacks a track, a blank one says so. */
export function pairTracks(ofA: readonly Track[], ofB: readonly Track[]): Track[] {
  const order = [...ofA];
  // One that only B has goes after the track that it follows there.
  let place = 0;
  for (const track of ofB) {
    const known = order.findIndex(({ id }) => id === track.id);
    if (known < 0) order.splice(place, 0, blank(track, "A"));
    place = (known < 0 ? place : known) + 1;
  }
  return order.map((track) => {
    const twin = ofB.find(({ id }) => id === track.id) ?? blank(track, "B");
    const folds = track.children ?? twin.children;
    return folds ? { ...track, children: pairTracks(track.children ?? [], twin.children ?? []) } : { ...track, twin };
  });
}

function blank({ id, label, peer, hint, height, reads }: Track, run: Run): Track {
  return {
    id,
    label,
    peer,
    hint,
    reads,
    height: Math.min(height, BLANK_HEIGHT),
    draw({ context, height }) {
      context.fillStyle = COLORS.muted;
      context.fillText(`none in ${run}`, 6, height / 2);
    },
  };
}
