// Generates levels for the journey by simulated annealing. It changes a maze at random, and keeps the changes that make
// the land's idea matter more. It prints the levels for src/games/maze/rules/journey/levels.ts, where a released level
// must never change.
import { Random } from '../src/core/random';
import { generate } from '../src/games/maze/rules/generating/generate';
import { levelFrom, SYMBOLS } from '../src/games/maze/rules/journey/level';
import { shortestSolution, placesOn } from '../src/games/maze/rules/journey/search';

/**
 * Each plan has a width, a height, the things to place, and the steps wanted. `>` is any gate, `~` is a patch of ice,
 * and `*` is ice everywhere.
 */
const PLANS = {
  keys: [
    [7, 7, 'aA', 26],
    [7, 9, 'aAbB', 40],
    [9, 9, 'aAbB', 56],
    [9, 11, 'aAbB', 74],
  ],
  gates: [
    [7, 7, '>>', 22],
    [7, 9, '>>>', 32],
    [9, 9, '>>>>aA', 46],
    [9, 11, '>>>>>aAbB', 64],
  ],
  ice: [
    [7, 7, '*', 7],
    [7, 9, '*', 10],
    [9, 9, '*aA', 15],
    [9, 11, '*aAbB', 22],
  ],
  bridges: [
    [7, 7, '+', 22],
    [7, 9, '++', 32],
    [9, 11, '+++aA', 50],
    [9, 13, '++++>>', 60],
  ],
  portals: [
    [7, 7, '11', 22],
    [7, 9, '1122', 30],
    [9, 11, '1122aA', 48],
    [9, 11, '1122++>>', 52],
  ],
  dark: [
    [7, 9, 'L', 26],
    [9, 11, 'LaA', 44],
    [9, 11, 'L11', 44],
    [11, 13, 'LaAbB', 72],
  ],
  guard: [
    [7, 7, 'G', 20],
    [7, 7, 'G', 30],
    [7, 9, 'GaA', 40],
    [9, 9, 'G>>', 50],
  ],
  all: [
    [9, 11, '*11aA', 22],
    [9, 11, '++11aAbB', 60],
    [9, 9, 'G11', 44],
    [9, 13, '*>>aA', 26],
    [11, 13, 'L++>>aA', 70],
    [9, 11, 'G+aAbB', 64],
    [11, 13, 'G11++>>aAbB', 84],
  ],
};
const ROUNDS = 16_000;
const MOST_TRIES = 4;

const countIn = (things, symbols) => [...things].filter((thing) => symbols.includes(thing)).length;

function breed([width, height, wanted, steps], random) {
  const isIcy = wanted.includes('*');
  const floor = isIcy ? SYMBOLS.ice : '.';
  const rowsOf = (cells) =>
    cells
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'))
      .join('/');
  const all = [...Array(width * height).keys()];
  const oddness = (cell) => ((cell % width) % 2) + (Math.floor(cell / width) % 2);
  const [rooms, slots] = [0, 1].map((odd) => all.filter((cell) => isIcy || oddness(cell) === odd));
  const isInner = (cell) =>
    cell % width > 0 && cell % width < width - 1 && cell > width && cell < all.length - width;

  function put(cells, thing) {
    const isInWall = 'AB>'.includes(thing);
    const free = (isInWall ? slots : rooms).filter(
      (cell) => '.#~'.includes(cells[cell]) && (thing !== '+' || isInner(cell)),
    );
    const cell = random.pick(free);
    const ways = isIcy ? 'v>^<' : (cell % width) % 2 ? '><' : 'v^';
    cells[cell] = thing === '>' ? random.pick(ways) : thing;
  }

  function changed(before) {
    const cells = [...before];
    if (random.chance(0.7)) {
      const cell = random.pick(slots);
      if ('.#~'.includes(cells[cell]))
        cells[cell] = cells[cell] !== '#' ? (isIcy && random.chance(0.1) ? '.' : '#') : floor;
    } else {
      const cell = random.pick(all.filter((each) => !'.#~'.includes(cells[each])));
      const thing = cells[cell];
      cells[cell] = floor;
      put(cells, SYMBOLS.gates.includes(thing) ? '>' : thing);
    }
    for (const cell of all.filter((each) => cells[each] === '+'))
      for (const next of [cell - 1, cell + 1, cell - width, cell + width])
        if (cells[next] === '#') cells[next] = '.';
    return cells;
  }

  function scoreOf(cells) {
    const rows = rowsOf(cells);
    const level = levelFrom(rows);
    const solution = shortestSolution(level);
    if (!solution) return -Infinity;
    const trail = placesOn(level, solution).map(({ cell }) => cell);
    const passed = [...new Set(trail)].map((cell) => cells[cell]);
    const saving = (pattern, symbol) =>
      solution.length -
      (shortestSolution(levelFrom(rows.replace(pattern, symbol)))?.length ?? solution.length);
    const crossings = all.filter(
      (cell) =>
        cells[cell] === '+' &&
        [1, width].every((gap) =>
          trail.some((each, index) => each === cell && Math.abs(trail[index + 1] - cell) === gap),
        ),
    );
    // Floor that is walled off from the start and from every portal is only clutter, so it lowers the score.
    const joined = [
      level.maze.start,
      ...all.filter((cell) => SYMBOLS.portals.includes(cells[cell])),
    ];
    for (const cell of joined)
      for (const next of [
        cell % width > 0 && cell - 1,
        cell % width < width - 1 && cell + 1,
        cell - width,
        cell + width,
      ])
        if (cells[next] && cells[next] !== '#' && !joined.includes(next)) joined.push(next);
    const isFork = (cell) =>
      [
        cell % width > 0 && cell - 1,
        cell % width < width - 1 && cell + 1,
        cell - width,
        cell + width,
      ].filter((next) => joined.includes(next)).length > 2;
    const rocks = countIn(cells, '#') / all.length;
    return (
      -Math.abs(solution.length - steps) * (isIcy ? 3 : 1) +
      16 * countIn(passed, 'abAB12L') +
      3 * Math.min(2, countIn(passed, SYMBOLS.gates)) +
      12 * crossings.length +
      (wanted.includes('>') ? Math.min(steps / 3, saving(/[v>^<]/g, floor)) : 0) +
      (wanted.includes('+') ? Math.min(steps / 4, saving(/\+/g, '.')) : 0) +
      (wanted.includes('G') ? 1.5 * Math.min(steps / 2, saving('G', '.')) : 0) +
      (wanted.includes('L')
        ? -Math.abs(trail.findIndex((cell) => cells[cell] === 'L') - 8) / 4
        : 0) +
      (isIcy
        ? -120 * Math.abs(rocks - 0.2) - countIn(cells, '.')
        : Math.min(steps / 5, [...new Set(trail)].filter(isFork).length) * 1.5) -
      3 * (all.length - countIn(cells, '#') - joined.length)
    );
  }

  const { walls } = generate({
    width,
    height,
    generator: 'kruskal',
    loops: 25,
    seed: String(random.below(1e9)),
  }).maze;
  let cells = all.map((cell) => ((isIcy ? random.chance(0.15) : walls[cell]) ? '#' : floor));
  for (const thing of `SE${wanted.replace('*', '')}`) put(cells, thing);
  let score = -Infinity;
  let best = { score: -Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    // Two changes at once can open one path and close another.
    const next = random.chance(0.5) ? changed(cells) : changed(changed(cells));
    const own = scoreOf(next);
    if (own >= score + 5 * (1 - round / ROUNDS) * Math.log(random.between(1e-9, 1))) {
      cells = next;
      score = own;
    }
    if (score > best.score) best = { score, rows: rowsOf(cells) };
  }
  return best;
}

/** Breeds again until the way uses every key, door, portal and lantern. */
function bestOf(plan, random) {
  const tries = [];
  const usesAll = ({ rows }) => {
    const level = levelFrom(rows);
    const passed = placesOn(level, shortestSolution(level)).map(({ cell }) => level.things[cell]);
    return [...plan[2]].every((thing) => '*>G'.includes(thing) || passed.includes(thing));
  };
  while (tries.length < MOST_TRIES && !tries.some(usesAll)) tries.push(breed(plan, random));
  return (tries.find(usesAll) ?? tries.sort((a, b) => b.score - a.score)[0]).rows;
}

for (const [land, plans] of Object.entries(PLANS))
  console.log(
    `${land}: ${JSON.stringify(plans.map((plan, index) => bestOf(plan, Random.seeded(`${land} ${index}`))))},`,
  );
