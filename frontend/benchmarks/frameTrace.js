/** What a frame's stamp says of the frame before it. */
export const STAMPS = { drawn: "after a drawn frame", waiting: "after a waiting frame" };

const MIN_DRAWN_SHARE = 0.25;

/**
 * The milliseconds of each frame that the 3D view drew. One that waited for records is cheap, and would flatter. A trace
 * gives each stamp the thread's own clock, which stands still while the thread waits or others have the core.
 *
 * @param {readonly { tts?: number, args?: { data?: { message?: string } } }[]} traceEvents
 */
export function drawnFrameTimes(traceEvents) {
  const stamps = traceEvents.flatMap(({ tts, args }) => {
    const message = args?.data?.message ?? "";
    return tts && Object.values(STAMPS).includes(message) ? [{ ms: tts / 1000, message }] : [];
  });
  const ends = stamps.slice(1);
  const times = ends.flatMap(({ ms, message }, index) =>
    message === STAMPS.drawn ? [ms - (stamps[index]?.ms ?? ms)] : [],
  );
  if (times.length < MIN_DRAWN_SHARE * ends.length) {
    throw new Error(
      `The 3D view drew only ${times.length} of ${ends.length} frames, and waited for records in the rest`,
    );
  }
  return times;
}
