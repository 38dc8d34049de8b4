const waiting = new Set<() => void>();

function runNext(): void {
  const [next] = waiting;
  waiting.delete(next);
  if (waiting.size > 0) requestAnimationFrame(runNext);
  next();
}

/**
 * Runs `draw` in a coming frame that no other plot has. A laboratory's plots and figures all change in the same step,
 * and drawing them together would make that frame three times as long as the others.
 */
export function takeTurn(draw: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(runNext);
  waiting.add(draw);
}
