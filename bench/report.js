export const quick = process.argv.includes('--quick');

const verdicts = [];

export function heading(text) {
  console.log(`\n${text}`);
}

/** One line: a figure, its peers, and its target. `met` is left out for a figure that has no target. */
export function report(name, figures, target, met) {
  if (met !== undefined) verdicts.push({ name, met });
  const verdict = met === undefined ? '' : `  [${target}: ${met ? 'met' : 'MISSED'}]`;
  console.log(`  ${name.padEnd(30)} ${figures}${verdict}`);
}

export function finish(bench) {
  const missed = verdicts.filter(({ met }) => !met).map(({ name }) => name);
  const summary = `${verdicts.length - missed.length} of ${verdicts.length} targets met`;
  console.log(
    `\n${bench}${quick ? ' (quick)' : ''}: ${summary}${missed.length ? `; missed: ${missed.join(', ')}` : ''}`,
  );
  process.exitCode = missed.length > 0 ? 1 : 0;
}

export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Runs an action for a second, so that what is timed next is compiled code, as it is in play. */
export function warmUp(action) {
  for (const end = performance.now() + 1000; performance.now() < end;) action();
}

export const times = (count, action) => Array.from({ length: count }, (_, index) => action(index));
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
export const median = (values) => percentile(values, 0.5);
export const ms = (value) => `${Number(value.toPrecision(3))} ms`;
