import { CHECK_COMMANDS } from "../checks/commands";
import { COMPARE_COMMANDS } from "../compare/actions";
import { EXPECT_COMMAND } from "../expect/ExpectButton";
import { FINDING_COMMANDS } from "../findings/findings";
import { FORK_COMMANDS } from "../fork/ForkButton";
import { CLOCKS_COMMAND } from "../net/ClocksDialog";
import { goToCorrection } from "../net/correctionJumps";
import { NOTE_COMMANDS } from "../notes/notes";
import { PLAY_COMMANDS } from "../play/commands";
import { SCENE_COMMANDS } from "../scene/commands";
import { SEARCH_COMMANDS } from "../search/search";
import { SESSION_COMMANDS } from "../sessions/SessionButtons";
import { SWEEP_COMMAND } from "../sweeps/SweepButton";
import { TIMELINE_COMMANDS, TRACK_COMMANDS } from "../timeline/commands";
import { TRANSFER_COMMANDS } from "../transfer/SessionFiles";
import { jumpToRefusal, jumpToTransition } from "../why/jumps";
import { type Command, inGroup } from "./command";
import { PALETTE_KEY } from "./keys";
import { overlay } from "./overlay";
import { copyLink } from "./Share";

/** Every command. A feature adds one line: `...inGroup("Name", ITS_COMMANDS)`. */
export const COMMANDS: readonly Command[] = [
  ...inGroup("Playback", [
    { title: "Play or pause", key: " ", run: ({ playback }) => playback.toggle() },
    { title: "Back one tick", key: "ArrowLeft", run: ({ playback }) => playback.step(-1) },
    { title: "Forward one tick", key: "ArrowRight", run: ({ playback }) => playback.step(1) },
    { title: "Back ten ticks", key: "Shift+ArrowLeft", run: ({ playback }) => playback.step(-10) },
    { title: "Forward ten ticks", key: "Shift+ArrowRight", run: ({ playback }) => playback.step(10) },
    { title: "First tick", key: "Home", run: (viewer) => viewer.goTo(viewer.bounds.from) },
    { title: "Last tick", key: "End", run: (viewer) => viewer.goTo(viewer.bounds.to) },
    { title: "Follow live", key: "l", run: ({ playback }) => playback.followLive() },
  ]),
  ...inGroup("Scenario", [...PLAY_COMMANDS, SWEEP_COMMAND, EXPECT_COMMAND]),
  ...inGroup("What if", [...FORK_COMMANDS, ...COMPARE_COMMANDS]),
  ...inGroup("Timeline", TIMELINE_COMMANDS),
  ...inGroup("Tracks", TRACK_COMMANDS),
  ...inGroup("Jump", [
    { title: "Previous transition", key: "[", run: (viewer) => jumpToTransition(viewer, -1) },
    { title: "Next transition", key: "]", run: (viewer) => jumpToTransition(viewer, 1) },
    { title: "Previous refusal", key: "Shift+r", run: (viewer) => jumpToRefusal(viewer, -1) },
    { title: "Next refusal", key: "r", run: (viewer) => jumpToRefusal(viewer, 1) },
    { title: "Next correction", key: "c", run: (viewer) => goToCorrection(viewer, 1) },
    { title: "Previous correction", key: "Shift+c", run: (viewer) => goToCorrection(viewer, -1) },
  ]),
  ...inGroup("3D view", SCENE_COMMANDS),
  ...inGroup("Checks", CHECK_COMMANDS),
  { title: "Command palette", key: PALETTE_KEY, run: (viewer) => overlay(viewer).set("palette") },
  { title: "List the keys", key: "?", run: (viewer) => overlay(viewer).set("keys") },
  { title: "Share: copy a link to this moment", run: (viewer) => void copyLink(viewer) },
  { title: "All sessions", run: () => document.querySelector<HTMLElement>(".brand")?.click() },
  ...inGroup("Find", [...FINDING_COMMANDS, ...SEARCH_COMMANDS, ...NOTE_COMMANDS]),
  ...inGroup("Session", [...SESSION_COMMANDS, ...TRANSFER_COMMANDS, CLOCKS_COMMAND]),
  { title: "Clear the selection", key: "Escape", run: (viewer) => viewer.select(undefined) },
];
