import { readFileSync } from 'node:fs';
import { ClassicMode } from '../../games/balls/modes/classic';
import { CollisionsMode } from '../../games/balls/modes/collisions';
import { EndlessMode } from '../../games/balls/modes/endless';
import { GasMode } from '../../games/balls/modes/gas';
import { LevelsMode } from '../../games/balls/modes/levels';
import { PlaygroundMode } from '../../games/balls/modes/playground';
import { levelType } from '../../games/balls/rules/levels/formats';
import { fileOf } from '../device';
import { wallAt } from '../fence-play';
import { clearLevel } from '../fence-wins';

function build(mode, wall) {
  const { columns, rows } = mode.session.state.grid;
  mode.startWall(wallAt((1 + 7 * wall) % columns, (3 * wall) % rows, wall % 3 !== 2));
  while (mode.session.state.growing) mode.step();
}

function finish(mode) {
  for (let wall = 1; !mode.session.isOver; wall++) build(mode, wall);
}

const openFixture = (name) => (mode) =>
  mode.files.open(fileOf({ content: readFileSync(`src/fixtures/${name}.json`, 'utf8') }));

export const drivers = {
  'balls/levels': {
    create: (host) => new LevelsMode(host),
    work: (mode) => build(mode, 0),
    replacers: {
      'another level': (mode) => mode.session.beginFresh({}, 9),
      'Try again': (mode) => mode.session.retry(),
    },
    // Only a win gives a record here.
    finish: (mode) => clearLevel(mode, levelType),
    best: (mode) => `${mode.campaign.starsOn({ id: '1' })}/90 ★`,
    tool: (mode) => [mode.direction, 'across'],
    view: ({ number, filled, lives, score }) => ({ number, filled, lives, score }),
  },
  'balls/collisions': {
    create: (host) => new CollisionsMode(host),
    work: (mode) => mode.typeBall(0, { mass: 7 }),
    replacers: {
      'an example': (mode) => mode.start('row'),
      'a file': openFixture('balls-collisions.v1'),
    },
  },
  'balls/gas': {
    create: (host) => new GasMode(host),
    work: (mode) => mode.pump('heavy'),
    replacers: {
      'an experiment': (mode) => mode.start('law'),
      'Start over': (mode) => mode.startOver(),
      'a file': openFixture('balls-gas-set-up.v1'),
    },
    tool: (mode) => [mode.sideName, 'B'],
    view: ({ world, experiment }) => ({ discs: world.save().discs, experiment }),
  },
  'balls/fence': {
    create: (host) => new EndlessMode(host),
    work: (mode) => build(mode, 0),
    replacers: { 'New game': (mode) => mode.session.beginFresh() },
    finish,
    best: (mode) => String(mode.session.state.score),
    tool: (mode) => [mode.direction, 'across'],
    view: ({ filled, lives, score, random }) => ({ filled, lives, score, random }),
  },
  'balls/playground': {
    create: (host) => new PlaygroundMode(host),
    work(mode) {
      mode.tool.value = 'walls';
      mode.stroke({ x: 20, y: 20 }, { x: 300, y: 20 });
    },
    replacers: { 'an experiment': (mode) => mode.start('galton') },
    tool: (mode) => [mode.tool, 'erase'],
    view: ({ world, experiment }) => ({ walls: world.rectangles, experiment }),
  },
  'balls/classic': {
    create: (host) => new ClassicMode(host),
    work: (mode) => mode.add(),
    replacers: {},
  },
};
