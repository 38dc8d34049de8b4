import { FACE_COUNT, LONGEST_PLAYER_NAME, settingsFormat, VOLUME } from '../../storage/formats';
import { LANGUAGES } from '../../locales/languages';
import { mergeTables } from '../../session/challenges/formats';
import { CHALLENGES_KEPT } from '../../session/formats';
import { anyName, form, numberIn, oneOf, onOrOff } from './play';

const anyGame = oneOf('mines', 'tetris', 'maze');

const playerName = (random) => anyName(random).slice(0, LONGEST_PLAYER_NAME);
const face = oneOf(undefined, 0, FACE_COUNT - 1);
const played = { run: anyName, isHelped: onOrOff };

const settings = form({
  theme: oneOf('system', 'light', 'dark'),
  language: oneOf('system', ...LANGUAGES),
  muted: onOrOff,
  volume: numberIn(VOLUME),
  musicVolume: numberIn(VOLUME),
  name: playerName,
  face: numberIn({ min: 0, max: FACE_COUNT - 1 }),
  skins: oneOf({}, { tetris: 'plain' }, { maze: 'fox', mines: 'pirate' }),
  learned: oneOf([], ['mines.flag']),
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
    openedAt: random.pick([undefined, 1.8e12 + random.below(1e6)]),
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
    { kind: 'daily', day: '2026-12-01', isLate: true },
  ),
  ownLevel: oneOf(undefined, 5),
  isTouched: onOrOff,
  isRepeat: onOrOff,
  tool: oneOf(undefined, 'flag'),
  help: oneOf(undefined, 'hint', 'undo'),
  result: oneOf(
    undefined,
    { isWon: true, isRecord: true, best: 1234, stickers: ['mines-first'] },
    { isWon: false, isRecord: false, whyNoRecord: 'link' },
  ),
  rival: form({
    ...played,
    name: playerName,
    face,
    isAnswer: onOrOff,
    answers: oneOf(undefined, -7),
  }).start,
});

const send = (sent, random) =>
  [{ run: String(random.below(1e9)), isHelped: onOrOff(random) }, ...sent].slice(
    0,
    CHALLENGES_KEPT,
  );

function openAnswer(tables, random) {
  const id = random.below(1000);
  const result = {
    outcome: id % 3 ? 'won' : 'lost',
    figure: id,
    progress: 1,
    isHelped: id % 2 === 0,
  };
  const table = {
    id: random.below(4),
    mode: 'maze-walk',
    measure: 'time',
    date: 1.8e12 + random.below(1e6),
    own: { outcome: 'won', figure: 500, progress: 1, isHelped: false },
    answers: [{ id, name: playerName(random), face: face(random), ...result }],
  };
  return mergeTables(tables, [table]);
}

const tellOfLook = (looks, random) => [
  ...new Set([...looks, random.pick(['maze-fox', 'mines-pirate', 'tetris-gem'])]),
];

function toggleTick(ticks, random) {
  const id = random.pick(['mines-setup', 'tetris-turn', 'maze-noWay']);
  return ticks.includes(id) ? ticks.filter((each) => each !== id) : [...ticks, id];
}

const earn = (stickers, random) => ({
  [random.pick(['mines-first', 'maze-ten', 'all-five'])]: `2026-12-2${random.below(4)}`,
  ...stickers,
});

export const players = {
  attempt,
  'days-help': { start: () => ({}), actions: [noteHelp] },
  settings,
  days: { start: () => ({}), actions: [finishDaily] },
  'days-late': { start: () => ({}), actions: [finishDaily] },
  challenge: form({
    ...played,
    name: playerName,
    face,
    mode: anyName,
    answers: oneOf(undefined, -7),
  }),
  'challenges-sent': { start: () => [], actions: [send] },
  'challenges-tried': {
    start: () => [],
    actions: [(tried, random) => [random.below(2 ** 31), ...tried].slice(0, CHALLENGES_KEPT)],
  },
  'challenges-sent-answers': { start: () => [], actions: [openAnswer] },
  'exercise-ticks': { start: () => [], actions: [toggleTick] },
  looks: { start: () => [], actions: [tellOfLook] },
  stickers: { start: () => ({}), actions: [earn] },
  activity: { start: () => ({}), actions: [openMode] },
  device: { start: anyName, actions: [() => undefined] },
  moved: form({ fingerprint: anyName }),
  backup: form({
    settings: (random) => settingsFormat.encode(settings.start(random)),
    other: anyName,
  }),
};
