import { expect, test } from "vitest";
import { pairTracks } from "./pairedTracks";
import type { Track } from "./track";

function track(id: string, children?: Track[]): Track {
  return { id, label: id, hint: "", height: 40, reads: "span", draw: () => undefined, children };
}

test("each track has its twin, and one that a run lacks keeps its place with a blank", () => {
  const [spansA, eventsA, speedA] = [track("spans"), track("events"), track("speed")];
  const [spansB, phasesB, speedB] = [track("spans"), track("phases"), track("speed")];
  const paired = pairTracks([spansA, eventsA, speedA], [spansB, phasesB, speedB]);

  expect(paired.map(({ id }) => id)).toEqual(["spans", "phases", "events", "speed"]);
  expect(paired.map(({ draw }) => [spansA, eventsA, speedA].some((own) => own.draw === draw))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect(paired.map(({ twin }) => (twin ? [spansB, phasesB, speedB].indexOf(twin) : undefined))).toEqual([0, 1, -1, 2]);
});

test("a row that folds stands once, and what it unfolds is paired", () => {
  const errorB = track("error");
  const [link] = pairTracks([track("link", [track("error")])], [track("link", [errorB])]);

  expect(link?.twin).toBeUndefined();
  expect(link?.children?.[0]?.twin).toBe(errorB);
});
