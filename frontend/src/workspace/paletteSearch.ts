import type { Command } from "./command";

const TICK = /^(?:tick\s*)?(-?\d{1,15})$/;
const SECONDS = /^(-?\d*\.\d+|-?\d+(?=\s*s))\s*s?$/;
const CLOCK = /^(?:(\d+):)?(\d+):(\d+(?:\.\d*)?)$/;

/** The tick that `1200`, `tick 1,200`, `20s`, `20.5` or `1:06.87` names, with or without "go to" before it. */
export function tickNamed(typed: string, tickRate: number): number | undefined {
  const words = typed
    .trim()
    .toLowerCase()
    .replace(/^go\s*to\s*(time\s*)?/, "")
    .replace(/,(?=\d{3}\b)/g, "");
  const [, tick] = TICK.exec(words) ?? [];
  if (tick) return Number(tick);
  const [, hours = 0, minutes = 0, seconds = SECONDS.exec(words)?.[1]] = CLOCK.exec(words) ?? [];
  if (seconds === undefined) return undefined;
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * tickRate);
}

/** Those whose title and group hold every word: an equal title first, then one that starts so, then whole words. */
export function matching<T extends Pick<Command, "title" | "group">>(commands: readonly T[], typed: string): T[] {
  const phrase = typed.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const rank = ({ title }: T): number => {
    const lower = title.toLowerCase();
    const starts = words.every((word) => ` ${lower}`.includes(` ${word}`));
    return [lower === phrase, lower.startsWith(phrase), starts, true].indexOf(true);
  };
  return commands
    .filter(({ title, group = "" }) => words.every((word) => `${title} ${group}`.toLowerCase().includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}
