import { Vector3 } from "three";
import { isNavigatingByKeyboard } from "../../workspace/keys";
import type { Rig } from "./rig";
import { UP } from "./viewpoint";

const DEGREES_PER_PIXEL = { orbit: 0.4, fly: 0.2 };
const ZOOM_PER_PIXEL = 0.001;
const LINE_PIXELS = 33;
/** What one press of an arrow or a sign counts for. */
const KEY_PIXELS = { drag: 30, wheel: 200 };
const FLY = { metresPerSecond: 7, hurry: 4, metresPerPixel: 0.01, longestFrameSeconds: 0.1 };

/** By place on the keyboard, whatever its layout: ahead, right and up. */
const FLY_KEYS: Readonly<Record<string, readonly [number, number, number]>> = {
  KeyW: [1, 0, 0],
  KeyS: [-1, 0, 0],
  KeyD: [0, 1, 0],
  KeyA: [0, -1, 0],
  KeyE: [0, 0, 1],
  KeyQ: [0, 0, -1],
};
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": -1, "=": -1, "-": 1 };

/** Moves the camera by mouse and keyboard. The player's camera is the recording's to move. */
export class Controls {
  private readonly listening = new AbortController();
  private readonly held = new Set<string>();
  private isHurrying = false;
  private flight: number | undefined;
  private last: PointerEvent | undefined;

  constructor(
    private readonly rig: Rig,
    private readonly canvas: HTMLCanvasElement,
    private readonly onChange: () => void,
  ) {
    const options = { signal: this.listening.signal, passive: false };
    canvas.addEventListener("pointerdown", (event) => this.onPointerDown(event), options);
    canvas.addEventListener("pointermove", (event) => this.onPointerMove(event), options);
    canvas.addEventListener("lostpointercapture", () => (this.last = undefined), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    canvas.addEventListener("wheel", (event) => this.onWheel(event), options);
    canvas.addEventListener("keydown", (event) => this.onKeyDown(event), options);
    canvas.addEventListener("keyup", (event) => this.onKeyUp(event), options);
    canvas.addEventListener("blur", () => this.held.clear(), options);
  }

  dispose(): void {
    this.listening.abort();
    this.held.clear();
  }

  private onPointerDown(event: PointerEvent): void {
    if (this.rig.mode === "player" || document.pointerLockElement) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.last = event;
  }

  private onPointerMove(event: PointerEvent): void {
    if (this.last?.pointerId !== event.pointerId) return;
    const pans = event.buttons !== 1 || event.shiftKey;
    this.drag(event.clientX - this.last.clientX, event.clientY - this.last.clientY, pans);
    this.last = event;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS));
  }

  private onKeyDown(event: KeyboardEvent): void {
    this.isHurrying = event.shiftKey;
    if (event.ctrlKey || event.metaKey || event.altKey || this.rig.mode === "player") return;
    const arrow = isNavigatingByKeyboard() ? ARROWS[event.key] : undefined;
    const zoom = ZOOM_KEYS[event.key];
    if (this.rig.mode === "fly" && FLY_KEYS[event.code]) this.hold(event.code);
    else if (arrow) this.drag(arrow[0] * KEY_PIXELS.drag, arrow[1] * KEY_PIXELS.drag, event.shiftKey);
    else if (zoom) this.zoom(zoom * KEY_PIXELS.wheel);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private onKeyUp(event: KeyboardEvent): void {
    this.isHurrying = event.shiftKey;
    this.held.delete(event.code);
  }

  private drag(x: number, y: number, pans: boolean): void {
    const { view, mode } = this.rig;
    if (pans || mode === "top") this.pan(x, y);
    else if (mode === "fly")
      view.lookAround(view.yaw + x * DEGREES_PER_PIXEL.fly, view.pitch - y * DEGREES_PER_PIXEL.fly);
    else view.turnTo(view.yaw + x * DEGREES_PER_PIXEL.orbit, view.pitch - y * DEGREES_PER_PIXEL.orbit);
    this.onChange();
  }

  private pan(x: number, y: number): void {
    const { view, camera, span } = this.rig;
    const shift = new Vector3(-x, y, 0).applyQuaternion(camera.quaternion);
    view.target.addScaledVector(shift, span / this.canvas.clientHeight);
    this.rig.letGo();
  }

  private zoom(pixels: number): void {
    const { view, mode } = this.rig;
    if (mode === "fly") view.target.addScaledVector(view.ahead, -pixels * FLY.metresPerPixel);
    else if (mode !== "player") view.zoomTo(view.distance * Math.exp(pixels * ZOOM_PER_PIXEL));
    this.onChange();
  }

  private hold(code: string): void {
    this.held.add(code);
    if (this.flight === undefined) this.fly(performance.now());
  }

  private fly(before: number): void {
    this.flight = requestAnimationFrame(() => {
      this.flight = undefined;
      if (this.held.size === 0 || this.rig.mode !== "fly") return;
      const { view } = this.rig;
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, FLY.longestFrameSeconds);
      const metres = seconds * FLY.metresPerSecond * (this.isHurrying ? FLY.hurry : 1);
      for (const [ahead, right, up] of [...this.held].map((code) => FLY_KEYS[code] ?? [0, 0, 0])) {
        view.target.addScaledVector(view.ahead, ahead * metres);
        view.target.addScaledVector(view.right, right * metres).addScaledVector(UP, up * metres);
      }
      this.onChange();
      this.fly(now);
    });
  }
}
