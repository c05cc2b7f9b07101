/**
 * Runs in the page, before its own scripts. From then on the page's clock gains a sixtieth of a second a frame, so each
 * frame has the work that it would have at 60 Hz, however slowly this machine draws. Each begins with a trace stamp,
 * which says whether the frame before left an element that matches the selector `drawn`.
 *
 * @param {{ stamps: { drawn: string, waiting: string }, drawn: string }} names
 */
export function runAt60Hz({ stamps, drawn }) {
  const FRAME_MS = 1000 / 60;
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  /** @type {Map<number, { due: number, run: () => void }>} */
  const timers = new Map();
  let [time, frameStart, lastTimer] = [0, realNow(), 0];

  performance.now = () => time + Math.min(realNow() - frameStart, FRAME_MS);
  Object.assign(window, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ draw) => realFrame(() => draw(time)),
    setTimeout(/** @type {() => void} */ run, delay = 0) {
      timers.set(++lastTimer, { due: performance.now() + delay, run });
      return lastTimer;
    },
    clearTimeout: (/** @type {number} */ id) => timers.delete(id),
  });

  /** @type {Element | null} Kept, as searching the page would add to each frame's time. */
  let view = null;
  const onFrame = () => {
    view = view?.isConnected ? view : document.querySelector(drawn);
    console.timeStamp(view?.matches(drawn) ? stamps.drawn : stamps.waiting);
    realFrame(onFrame);
    [time, frameStart] = [time + FRAME_MS, realNow()];
    for (const [id, { due, run }] of [...timers]) if (due <= time && timers.delete(id)) run();
  };
  realFrame(onFrame);
}
