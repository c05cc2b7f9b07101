import { goToCorrection } from "../net/corrections";
import { jumpToRefusal, jumpToTransition } from "../why/jumps";
import { type Command, inGroup } from "./command";

/** Every command. A feature adds one line: `...inGroup("Name", ITS_COMMANDS)`. */
export const COMMANDS: readonly Command[] = [
  ...inGroup("Playback", [
    { title: "Play or pause", key: " ", run: ({ playback }) => playback.toggle() },
    { title: "Back one tick", key: "ArrowLeft", run: ({ playback }) => playback.step(-1) },
    { title: "Forward one tick", key: "ArrowRight", run: ({ playback }) => playback.step(1) },
    { title: "Back ten ticks", key: "Shift+ArrowLeft", run: ({ playback }) => playback.step(-10) },
    { title: "Forward ten ticks", key: "Shift+ArrowRight", run: ({ playback }) => playback.step(10) },
    { title: "First tick", key: "Home", run: ({ playback, bounds }) => playback.seek(bounds.from) },
    { title: "Last tick", key: "End", run: ({ playback, bounds }) => playback.seek(bounds.to) },
    { title: "Follow live", key: "l", run: ({ playback }) => playback.followLive() },
  ]),
  ...inGroup("Jump", [
    { title: "Previous transition", key: "[", run: (viewer) => jumpToTransition(viewer, -1) },
    { title: "Next transition", key: "]", run: (viewer) => jumpToTransition(viewer, 1) },
    { title: "Previous refusal", key: "Shift+r", run: (viewer) => jumpToRefusal(viewer, -1) },
    { title: "Next refusal", key: "r", run: (viewer) => jumpToRefusal(viewer, 1) },
    { title: "Next correction", key: "c", run: (viewer) => goToCorrection(viewer, 1) },
    { title: "Previous correction", key: "Shift+c", run: (viewer) => goToCorrection(viewer, -1) },
  ]),
  { title: "Frame the selection", key: "f", run: (viewer) => viewer.frameSelection() },
  { title: "Clear the selection", key: "Escape", run: (viewer) => viewer.select(undefined) },
  { title: "Open the console", key: "`", run: () => document.getElementById("console")?.focus() },
];
