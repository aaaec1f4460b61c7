/** Rounds a chance to a whole percentage, which is 0 or 100 only if the result is certain. */
export function wholePercent(chance) {
  const rounded = Math.round(chance * 100);
  return Number.isInteger(chance) ? rounded : Math.min(Math.max(rounded, 1), 99);
}
