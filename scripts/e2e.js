// Runs the Cypress specs on the built site, in two processes. Arguments name the specs to run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';

const PROCESSES = 2;

/** A spec's length stands for its time, but these are short and go through the whole arcade many times. */
const TOURS = /(challenge|everyone|offline|rooms)\.cy\.js$/;
const weightOf = (spec) => statSync(spec).size * (TOURS.test(spec) ? 4 : 1);

/** Deals the specs out so that each process gets about as much to do. */
function shareOut(specs) {
  const shares = Array.from({ length: PROCESSES }, () => ({ specs: [], weight: 0 }));
  const weighed = specs.map((spec) => ({ spec, weight: weightOf(spec) }));
  for (const { spec, weight } of weighed.sort((a, b) => b.weight - a.weight)) {
    const [lightest] = shares.sort((a, b) => a.weight - b.weight);
    lightest.specs.push(spec);
    lightest.weight += weight;
  }
  return shares.map((share) => share.specs).filter((share) => share.length > 0);
}

const named = process.argv.slice(2).map((name) => `${name}.cy.js`);
const files = named.length > 0 ? named : readdirSync('cypress/e2e');

const totals = { passed: 0, failed: 0 };
const exits = [];
for (const [index, specs] of shareOut(files.map((file) => `cypress/e2e/${file}`)).entries()) {
  const child = fork('scripts/e2e-process.js', [index, ...specs]);
  child.on('message', ({ passed = 0, failed = 0 }) => {
    totals.passed += passed;
    totals.failed += failed;
  });
  exits.push(once(child, 'close'));
  // Two that start at the same moment would both take the first free virtual display.
  await Promise.race([once(child, 'message'), exits.at(-1)]);
}

const statuses = await Promise.all(exits);
console.log(`Cypress: ${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = statuses.every(([status]) => status === 0) ? 0 : 1;
