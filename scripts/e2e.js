// Runs the Cypress specs on the built site, in two processes. Arguments name the specs to run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';

const PROCESSES = 2;

/** Deals the specs out so that each process gets about as much to do. A spec's length stands for its time. */
function shareOut(specs) {
  const shares = Array.from({ length: PROCESSES }, () => ({ specs: [], size: 0 }));
  const sized = specs.map((spec) => ({ spec, size: statSync(spec).size }));
  for (const { spec, size } of sized.sort((a, b) => b.size - a.size)) {
    const [lightest] = shares.sort((a, b) => a.size - b.size);
    lightest.specs.push(spec);
    lightest.size += size;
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
