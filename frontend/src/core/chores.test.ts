import { afterEach, expect, test, vi } from "vitest";
import { cancelChore, noteMotion, whenThereIsTime } from "./chores";

afterEach(() => vi.useRealTimers());

test("chores run at once, but while the playhead moves they take turns in frames, each once", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const frames: (() => void)[] = [];
  vi.stubGlobal("requestAnimationFrame", (draw: () => void) => frames.push(draw));
  vi.stubGlobal("reportError", expect.unreachable);
  const done: string[] = [];
  const chore = (name: string) => (): void => {
    done.push(name);
    vi.advanceTimersByTime(5);
  };
  const nextFrame = async (): Promise<void> => {
    frames.shift()?.();
    await new Promise((resume) => setTimeout(resume));
  };
  const [jump, a, b, dropped] = [chore("jump"), chore("a"), chore("b"), chore("dropped")];

  noteMotion();
  whenThereIsTime(jump);
  noteMotion();
  for (const each of [a, dropped, b, a]) whenThereIsTime(each);
  cancelChore(dropped);
  expect(done).toEqual(["jump"]);
  await nextFrame();
  expect(done).toEqual(["jump", "a"]);
  await nextFrame();
  expect(done).toEqual(["jump", "a", "b"]);
  expect(frames).toEqual([]);
});
