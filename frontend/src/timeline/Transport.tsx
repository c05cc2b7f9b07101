import { useEffect, useRef } from "react";
import { SPEEDS } from "../core/playback";
import { CorrectionButtons } from "../net/CorrectionButtons";
import { formatSeconds } from "../records/format";
import { useSignal, useViewer } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { JumpButtons } from "../why/JumpButtons";
import { zoom } from "./actions";
import { RangeBar } from "./RangeBar";
import { timelineOf } from "./state";

export function Transport() {
  const viewer = useViewer();
  const { playback } = viewer;
  const mode = useSignal(playback.mode);
  const speed = useSignal(playback.speed);
  const { status } = useSignal(viewer.session);
  const paused = mode === "paused";
  return (
    <div className="transport">
      <div className="transport-buttons">
        <IconButton icon="first" label="First tick" shortcut="Home" onClick={() => playback.seek(viewer.bounds.from)} />
        <IconButton icon="back" label="Back one tick" shortcut="←" onClick={() => playback.step(-1)} />
        <IconButton
          icon={paused ? "play" : "pause"}
          label={paused ? "Play" : "Pause"}
          shortcut="Space"
          onClick={() => playback.toggle()}
        />
        <IconButton icon="forward" label="Forward one tick" shortcut="→" onClick={() => playback.step(1)} />
        <IconButton icon="last" label="Last tick" shortcut="End" onClick={() => playback.seek(viewer.bounds.to)} />
      </div>
      <select aria-label="Speed" value={speed} onChange={(event) => playback.speed.set(Number(event.target.value))}>
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      <Clock />
      {status === "live" && (
        <button type="button" className="button" aria-pressed={mode === "live"} onClick={() => playback.followLive()}>
          Follow live
        </button>
      )}
      <JumpButtons />
      <CorrectionButtons />
      <StepStatus />
      <RangeBar />
      <div className="transport-buttons">
        <IconButton icon="minus" label="Zoom out" shortcut="S" onClick={() => zoom(viewer, -1)} />
        <IconButton icon="plus" label="Zoom in" shortcut="W" onClick={() => zoom(viewer, 1)} />
      </div>
      <button
        type="button"
        className="button"
        title="Show the whole session in the timeline (Shift+Z)"
        onClick={() => viewer.window.set(viewer.windowLimits)}
      >
        Fit
      </button>
    </div>
  );
}

/** It lasts until the playhead moves. */
function StepStatus() {
  const viewer = useViewer();
  const { status } = timelineOf(viewer);
  useEffect(() => viewer.playback.tick.subscribe(() => status.set("")), [viewer, status]);
  return (
    <span className="grow muted" aria-live="polite">
      {useSignal(status)}
    </span>
  );
}

/** The playhead's tick, which can be typed over, and its time. It is written straight to the page on every tick. */
function Clock() {
  const viewer = useViewer();
  const field = useRef<HTMLInputElement>(null);
  const time = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const show = (): void => {
      if (field.current) field.current.value = String(viewer.tick);
      if (time.current) time.current.textContent = formatSeconds(viewer.tick / viewer.tickRate);
    };
    show();
    return viewer.playback.tick.subscribe(show);
  }, [viewer]);
  const goToTyped = (input: HTMLInputElement): void => {
    const tick = Number.parseInt(input.value, 10);
    if (!Number.isNaN(tick) && tick !== viewer.tick) viewer.playback.seek(tick);
    input.value = String(viewer.tick);
  };
  return (
    <div className="clock">
      <span className="muted">tick</span>
      <input
        ref={field}
        aria-label="Tick"
        inputMode="numeric"
        onFocus={() => viewer.playback.seek(viewer.tick)}
        onBlur={(event) => goToTyped(event.currentTarget)}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
      <span ref={time} className="muted" />
    </div>
  );
}
