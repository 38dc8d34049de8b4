// How hard each of Fence's levels is, for bots of three skills.
import { LEVELS } from '../src/games/balls/rules/levels/levels';
import { LANDS } from '../src/games/balls/rules/levels/maps';
import { goalsMet, levelRules } from '../src/games/balls/rules/levels/rules';
import { playLevel, SKILLS } from '../src/testing/fence-bot.js';
import { finish, heading, mean, median, quick, report, times } from './report.js';

const TRIES = quick ? 75 : 200;
const share = (rounds, isGood) => (100 * rounds.filter(isGood).length) / rounds.length;
const isCleared = (round) => levelRules.outcome(round) === 'won';
const hasThreeStars = (round) => isCleared(round) && goalsMet(round).every(Boolean);
const percents = (values) => values.map((value) => `${value.toFixed(0).padStart(3)}%`).join(' ');

heading(`Of ${TRIES} tries by a newcomer, a regular and an expert: cleared, then three stars`);
const results = LEVELS.map(({ number, land }) => {
  const bySkill = Object.values(SKILLS).map((skill) =>
    times(TRIES, (seed) => playLevel(number, skill, `bench ${seed}`).state),
  );
  const cleared = bySkill.map((rounds) => share(rounds, isCleared));
  const perfect = bySkill.map((rounds) => share(rounds, hasThreeStars));
  const seconds = median(bySkill[1].map(({ steps }) => steps / 60));
  report(`level ${number}`, `${percents(cleared)} |${percents(perfect)} | ${seconds.toFixed(0)} s`);
  return { land, cleared, perfect };
});

heading('Cleared, by land');
const lands = LANDS.map((land) => {
  const own = results.filter((level) => level.land === land);
  const cleared = times(3, (skill) => mean(own.map((level) => level.cleared[skill])));
  report(land, percents(cleared));
  return cleared;
});

heading('The curve');
const [first] = results[0].cleared;
report('a newcomer on level 1', percents([first]), 'at least 90%', first >= 90);
const hardest = Math.min(...results.map(({ cleared }) => cleared[2]));
report('an expert on the hardest', percents([hardest]), 'at least 50%', hardest >= 50);
const falls = lands.every(([newcomer], land) => land === 0 || newcomer < lands[land - 1][0]);
report(
  'lands, for a newcomer',
  percents(lands.map(([newcomer]) => newcomer)),
  'each harder',
  falls,
);
finish('fence');
