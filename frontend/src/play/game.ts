import { perViewer } from "../core/perViewer";
import { Signal, watch } from "../core/signal";
import type { Viewer } from "../core/viewer";
import { PAD_START } from "./bindings";
import { Controller, type Input, isDown } from "./controller";
import { pollGamepad, seizeDevices } from "./devices";
import { Tail } from "./tail";

/** `taken`: another page is playing. */
export type Phase = "connecting" | "taken" | "paused" | "playing" | "ended";

/** The service's `game` message; see docs/play.md. */
export interface Seat {
  pawn: string;
  peer: string;
  look: [number, number];
  playing: boolean;
  lastTick: number;
  maxTicks: number;
}

type ToGame = { type: "play" | "pause" | "stop" } | { type: "seen"; tick: number } | { type: "input"; input: Input };
type FromGame = ({ type: "game" } & Seat) | { type: "error"; detail: string };

const TAKEN = 4409;
const RETRY_MS = 1000;

export function isPlayed({ session }: Viewer): boolean {
  return session.get().tags.includes("played");
}

/** The page's end of a session that is being played. */
class Game {
  readonly phase = new Signal<Phase>("connecting");
  readonly seat = new Signal<Seat | undefined>(undefined);
  /** The last input that the service refused. */
  readonly problem = new Signal("");
  private readonly tail: Tail;
  private socket: WebSocket | undefined;
  private controller: Controller | undefined;
  private seized = new AbortController();

  constructor(private readonly viewer: Viewer) {
    this.tail = new Tail(viewer);
  }

  /** Joins the game, and stays until the returned function is called. */
  attend(): () => void {
    const attending = new AbortController();
    const { playback, session, cache } = this.viewer;
    const stops = [
      watch([session, cache.revision], () => this.tail.trim()),
      session.subscribe(() => this.viewer.isLive || this.leave("ended")),
      // Scrubbing is a way to pause.
      playback.mode.subscribe(() => playback.mode.get() === "live" || this.pause()),
    ];
    this.connect(attending.signal);
    this.watchGamepad(attending.signal);
    return () => {
      attending.abort();
      for (const stop of stops) stop();
      this.leave("ended");
      this.socket?.close();
      this.tail.trim();
    };
  }

  resume(): void {
    const seat = this.seat.get();
    if (this.phase.get() !== "paused" || !seat) return;
    this.watchPawn(seat);
    this.viewer.select(undefined);
    this.viewer.playback.followLive();
    this.phase.set("playing");
    this.seized = new AbortController();
    this.controller = new Controller(seat.look, (input) => this.send({ type: "input", input }));
    seizeDevices(this.controller, this.seized.signal, () => this.pause());
    this.send({ type: "play" });
  }

  /** The service lets go of everything that was held. */
  pause(): void {
    if (this.phase.get() !== "playing") return;
    this.leave("paused");
    this.send({ type: "pause" });
  }

  stop(): void {
    this.pause();
    this.send({ type: "stop" });
  }

  private leave(phase: Phase): void {
    this.controller = undefined;
    this.seized.abort();
    this.phase.set(phase);
  }

  private watchPawn({ pawn, peer }: Seat): void {
    this.viewer.peer.set(peer);
    this.viewer.entity.set(pawn);
    this.viewer.camera.set("player");
  }

  private watchGamepad(signal: AbortSignal): void {
    let wasDown = false;
    pollGamepad(signal, (pad, seconds) => {
      const isPressed = isDown(pad, PAD_START) && !wasDown;
      wasDown = isDown(pad, PAD_START);
      if (isPressed && this.controller) this.pause();
      else if (isPressed && document.hasFocus()) this.resume();
      this.controller?.poll(pad, seconds);
    });
  }

  private connect(signal: AbortSignal): void {
    if (signal.aborted || !this.viewer.isLive) return;
    const id = encodeURIComponent(this.viewer.session.get().id);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/games/${id}`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      typeof data === "string" ? this.hear(JSON.parse(data)) : this.show(data);
    socket.onclose = ({ code }) => {
      if (this.phase.get() !== "ended") this.leave(code === TAKEN ? "taken" : "connecting");
      setTimeout(() => this.connect(signal), RETRY_MS);
    };
    this.socket = socket;
  }

  private hear(message: FromGame): void {
    if (message.type === "error") {
      this.problem.set(message.detail);
      return;
    }
    if (!this.seat.get()) this.watchPawn(message);
    this.seat.set(message);
    if (message.playing || this.phase.get() === "playing" || this.phase.get() === "ended") return;
    this.phase.set("paused");
    const { playback } = this.viewer;
    if (playback.mode.get() === "live") playback.seek(message.lastTick);
  }

  private show(message: ArrayBuffer): void {
    const tick = this.tail.add(message);
    const { playback } = this.viewer;
    if (playback.mode.get() === "live") playback.followLive();
    this.send({ type: "seen", tick });
  }

  private send(message: ToGame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}

export const gameOf = perViewer((viewer) => new Game(viewer));
