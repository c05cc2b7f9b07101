/** The powers of ten that a double holds exactly, so that dividing by one rounds as parsing a decimal does. */
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** A decimal of up to this many digits survives a 32-bit float, so rounding to it finds any shorter one too. */
const SAFE_DIGITS = 6;
const ENOUGH_DIGITS = 9;
/** Floats below this hold fewer digits. The backend prints at least two. */
const SMALLEST_NORMAL = 2 ** -126;

/** The shortest decimal that reads back as this 32-bit float: 1.6 for 1.600000023841858. */
export function shortestDecimal(float: number): number {
  if (float === 0 || !Number.isFinite(float)) return float;
  const magnitude = Math.floor(Math.log10(Math.abs(float)));
  const fewest = Math.abs(float) < SMALLEST_NORMAL ? 2 : SAFE_DIGITS;
  for (let digits = fewest; digits <= ENOUGH_DIGITS; digits++) {
    const scale = POWERS[digits - 1 - magnitude];
    const decimal = scale === undefined ? Number(float.toPrecision(digits)) : roundToEven(float * scale) / scale;
    if (Math.fround(decimal) === float) return decimal;
  }
  return float;
}

function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
