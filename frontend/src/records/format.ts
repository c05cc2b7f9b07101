const ROUNDING_NOISE = 1e-6;

/** A number as short as it can be while it still tells neighbouring values apart. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) || !Number.isFinite(value)) return String(value);
  if (Math.abs(value) < ROUNDING_NOISE) return "≈0";
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}

/** Any recorded value on one line. */
export function formatValue(value: unknown): string {
  if (value === undefined) return "–";
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.length === 0 ? "none" : value.map(formatItem).join(", ");
  return JSON.stringify(value);
}

function formatItem(item: unknown): string {
  return Array.isArray(item) ? `[${formatValue(item)}]` : formatValue(item);
}

/** `6.87 s` under a minute, then `1:06.87`, then `1:00:06.87`. */
export function formatSeconds(seconds: number, decimals = 2): string {
  const sign = seconds < 0 ? "-" : "";
  const total = Number(Math.abs(seconds).toFixed(decimals));
  if (total < 60) return `${sign}${total.toFixed(decimals)} s`;
  const rest = (total % 60).toFixed(decimals).padStart(decimals > 0 ? decimals + 3 : 2, "0");
  const minutes = Math.floor(total / 60) % 60;
  const hours = Math.floor(total / 3600);
  return hours > 0 ? `${sign}${hours}:${String(minutes).padStart(2, "0")}:${rest}` : `${sign}${minutes}:${rest}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
