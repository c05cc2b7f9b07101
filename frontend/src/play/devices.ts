import type { Controller, Pad } from "./controller";

/** Gamepads have no events, and a frame can take longer than a quick press. */
const POLL_MS = 8;
/** After a stall, the view does not spin to make up for it. */
const MAX_POLL_SECONDS = 0.1;

/** Calls back with the gamepad that was used last, until the signal aborts. */
export function pollGamepad(signal: AbortSignal, take: (pad: Pad | undefined, seconds: number) => void): void {
  let before = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    // A page that is not served securely may have no gamepads at all.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.mapping === "standard");
    take(pads.sort((a, b) => b.timestamp - a.timestamp)[0], Math.min((now - before) / 1000, MAX_POLL_SECONDS));
    before = now;
  }, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** A browser refuses for a moment after Escape, and without a click or a key. The game goes on without the mouse. */
export function lockPointer(): void {
  Promise.resolve(document.documentElement.requestPointerLock()).catch(() => undefined);
}

/** Gives the keyboard and the mouse to the controller alone, until the signal aborts. */
export function seizeDevices(controller: Controller, signal: AbortSignal, onLeave: () => void): void {
  const options = { signal, capture: true };
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.code);
    if (!isBrowsers) event.preventDefault();
    if (event.type === "keyup") controller.keyUp(event.code);
    // On a Mac, a key that comes up while Cmd is down sends no event, and would stay held.
    else if (event.code === "Escape" || event.key === "Meta") onLeave();
    else if (!isBrowsers) controller.keyDown(event.code, event.timeStamp);
  };
  const onMouse = (event: MouseEvent): void => {
    if (event.type === "mouseup") controller.keyUp(`Mouse${event.button}`);
    if (!document.pointerLockElement) return;
    event.preventDefault();
    if (event.type === "mousedown") controller.keyDown(`Mouse${event.button}`, event.timeStamp);
    if (event.type === "mousemove") controller.mouseMoved(event.movementX, event.movementY);
  };
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, options);
  for (const type of ["mousedown", "mouseup", "mousemove", "contextmenu"] as const) {
    addEventListener(type, onMouse, options);
  }
  addEventListener("blur", onLeave, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && onLeave(), { signal });
  document.addEventListener("pointerlockchange", () => document.pointerLockElement || onLeave(), { signal });
  signal.addEventListener("abort", () => document.exitPointerLock());
  lockPointer();
}
