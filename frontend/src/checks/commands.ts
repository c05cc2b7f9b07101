import { isSimulated } from "../core/contents";
import type { Command } from "../workspace/command";
import { probe, probeFrom, startProbe } from "./probe";

export const CHECK_COMMANDS: readonly Command[] = [
  {
    title: "Probe from the selected check or the entity",
    key: "b",
    available: isSimulated,
    run(viewer) {
      const selected = viewer.selection.get();
      if (selected?.type === "check") probeFrom(viewer, selected);
      else startProbe(viewer);
    },
  },
  {
    title: "Remove the probe",
    key: "Shift+b",
    available: (viewer) => probe(viewer).get() !== null,
    run: (viewer) => probe(viewer).set(null),
  },
];
