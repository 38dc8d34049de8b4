import { settingsFormat } from '../../core/formats';
import { LANGUAGES } from '../../locales/languages';
import { anyName, form, oneOf, onOrOff } from './play';

const anyGame = oneOf('mines', 'tetris', 'maze');

const settings = form({
  theme: oneOf('system', 'light', 'dark'),
  language: oneOf('system', ...LANGUAGES),
  muted: onOrOff,
});

function finishDaily(days, random) {
  const day = `2026-12-2${random.below(4)}`;
  return {
    ...days,
    [day]: { [anyGame(random)]: random.pick(['💥', '1:02.3 💡', '2/2']), ...days[day] },
  };
}

const openMode = (activity, random) => ({
  ...activity,
  [anyGame(random)]: {
    underWay: random.shuffle(['classic', 'modern']).slice(random.below(3)),
    record: random.pick([undefined, '12']),
  },
});

const noteHelp = (days, random) => {
  const day = `2026-12-2${random.below(4)}`;
  return { ...days, [day]: { [anyGame(random)]: random.pick(['hint', 'undo']), ...days[day] } };
};

const attempt = form({
  origin: oneOf(
    { kind: 'fresh' },
    { kind: 'link' },
    { kind: 'level', level: 7 },
    { kind: 'daily', day: '2026-12-25' },
  ),
  ownLevel: oneOf(undefined, 5),
  isTouched: onOrOff,
  tool: oneOf(undefined, 'flag'),
  help: oneOf(undefined, 'hint', 'undo'),
  result: oneOf(
    undefined,
    { isWon: true, isRecord: true },
    { isWon: false, isRecord: false, whyNoRecord: 'link' },
  ),
});

export const players = {
  attempt,
  'days-help': { start: () => ({}), actions: [noteHelp] },
  settings,
  days: { start: () => ({}), actions: [finishDaily] },
  activity: { start: () => ({}), actions: [openMode] },
  device: { start: anyName, actions: [() => undefined] },
  moved: form({ print: anyName, isDropped: onOrOff }),
  backup: form({
    settings: (random) => settingsFormat.encode(settings.start(random)),
    other: anyName,
  }),
};
