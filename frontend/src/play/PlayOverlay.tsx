import "./play.css";
import { useEffect, useSyncExternalStore } from "react";
import { access } from "../api/access";
import { SCENARIO_TAB } from "../editor/ScenarioTab";
import { formatSeconds } from "../records/format";
import { useSignal, useViewer } from "../ui/hooks";
import { openTab } from "../workspace/openTab";
import { CONTROLS } from "./bindings";
import { lockPointer } from "./devices";
import { gameOf, isPlayed, type Seat } from "./game";

/** Lies over the 3D view while the session is being played. */
export function PlayOverlay() {
  const viewer = useViewer();
  useSignal(viewer.session);
  const mayPlay = useSignal(access)?.role === "full";
  return mayPlay && viewer.isLive && isPlayed(viewer) && <Attending />;
}

function Attending() {
  const viewer = useViewer();
  const game = gameOf(viewer);
  const phase = useSignal(game.phase);
  const seat = useSignal(game.seat);
  useEffect(() => {
    const leave = game.attend();
    return () => {
      leave();
      if (!viewer.isLive && game.seat.get()) openTab(viewer, SCENARIO_TAB);
    };
  }, [viewer, game]);
  if (seat && phase === "playing") return <Playing seat={seat} />;
  if (seat && phase === "paused") return seat.lastTick === 0 ? <Ready seat={seat} /> : <Paused />;
  return (
    <p className="play-bar" role="status">
      {phase === "taken" ? "Another page is playing this session." : "Connecting to the game…"}
    </p>
  );
}

function Ready({ seat }: { seat: Seat }) {
  const game = gameOf(useViewer());
  return (
    <section className="play-ready" aria-label="Game">
      <h2>
        Play {seat.pawn} on {seat.peer}
      </h2>
      <Controls withPad />
      <footer>
        <button type="button" className="button" onClick={() => game.stop()}>
          Stop
        </button>
        <button type="button" className="button primary" title="G" onClick={() => game.resume()}>
          Start playing
        </button>
      </footer>
    </section>
  );
}

function Paused() {
  const game = gameOf(useViewer());
  return (
    <section className="play-bar" aria-label="Game">
      <strong>Paused.</strong> <span className="muted">Scrub what you did.</span>
      <button type="button" className="button primary" onClick={() => game.resume()}>
        Go on (G)
      </button>
      <button type="button" className="button" onClick={() => game.stop()}>
        Stop and save
      </button>
    </section>
  );
}

function onEvents(target: EventTarget, ...types: string[]) {
  return (listener: () => void) => {
    const listening = new AbortController();
    for (const type of types) target.addEventListener(type, listener, { signal: listening.signal });
    return () => listening.abort();
  };
}

const onLockChange = onEvents(document, "pointerlockchange");
const onPadChange = onEvents(window, "gamepadconnected", "gamepaddisconnected");

function Playing({ seat }: { seat: Seat }) {
  const viewer = useViewer();
  const left = (seat.maxTicks - useSignal(viewer.panelTick)) / viewer.tickRate;
  const problem = useSignal(gameOf(viewer).problem);
  const isLocked = useSyncExternalStore(onLockChange, () => document.pointerLockElement !== null);
  const hasPad = useSyncExternalStore(onPadChange, () => navigator.getGamepads?.().some(Boolean) ?? false);
  return (
    <section className="play-hud" aria-label="Game" onPointerDown={lockPointer}>
      <p className="play-bar">
        <strong>Playing {seat.pawn}.</strong>
        <span className="muted">
          {isLocked ? "Esc pauses." : "Click here to look with the mouse. Esc pauses."}
          {left <= 60 && ` ${formatSeconds(left, 0)} left.`}
        </span>
        {problem}
      </p>
      <Controls withPad={hasPad} />
    </section>
  );
}

function Controls({ withPad }: { withPad: boolean }) {
  return (
    <table className="play-controls" aria-label="Controls">
      <tbody>
        {CONTROLS.map(({ does, key, pad }) => (
          <tr key={does}>
            <th scope="row">{does}</th>
            <td>{key}</td>
            {withPad && <td className="muted">{pad}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
