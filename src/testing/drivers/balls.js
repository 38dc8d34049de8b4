import { ClassicMode } from '../../games/balls/modes/classic';
import { FenceMode } from '../../games/balls/modes/fence';
import { PlaygroundMode } from '../../games/balls/modes/playground';
import { FIELD } from '../../games/balls/rules/fence';

function build(mode, wall) {
  mode.grow((1 + 7 * wall) % FIELD.columns, (3 * wall) % FIELD.rows, wall % 3 !== 2);
  while (mode.session.state.growing) mode.step();
}

export const drivers = {
  'balls/fence': {
    create: (host) => new FenceMode(host),
    work: (mode) => build(mode, 0),
    replacers: { 'New game': (mode) => mode.session.beginFresh() },
    finish(mode) {
      for (let wall = 1; !mode.session.isOver; wall++) build(mode, wall);
    },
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
