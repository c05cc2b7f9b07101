import { isSimulated } from "../core/contents";
import type { Viewer } from "../core/viewer";
import { editorAddress } from "../editor/ScenarioTab";
import { navigate } from "../ui/router";
import type { Command } from "../workspace/command";
import { gameOf } from "./game";

const isPaused = (viewer: Viewer): boolean => gameOf(viewer).phase.get() === "paused";

export const PLAY_COMMANDS: readonly Command[] = [
  { title: "Go on playing the pawn", key: "g", available: isPaused, run: (viewer) => gameOf(viewer).resume() },
  { title: "Stop playing, and save the scenario", available: isPaused, run: (viewer) => gameOf(viewer).stop() },
  {
    title: "Edit this session's scenario",
    available: isSimulated,
    run: ({ session }) => navigate(editorAddress(session.get().id)),
  },
];
