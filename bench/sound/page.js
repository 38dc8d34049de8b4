// Runs in the page. Plays the songs and the effects through the arcade's own synthesiser.
import * as balls from '../../src/games/balls/modes/sounds';
import * as billiards from '../../src/games/billiards/modes/sounds';
import * as maze from '../../src/games/maze/modes/sounds';
import * as mines from '../../src/games/mines/modes/sounds';
import * as tetris from '../../src/games/tetris/modes/sounds';
import { Performance, SCHEDULE_EVERY } from '../../src/platform/music/performance';
import { lengthOf, stepsInBar } from '../../src/platform/music/score';
import { SONGS } from '../../src/platform/music/songs';
import { gainAt, SOUNDS, tuneOf } from '../../src/platform/synthesiser';
import { VOLUME } from '../../src/storage/formats';
import { click, levels } from './meter';

const GAMES = { menu: {}, mines, tetris, balls, billiards, maze };
const START = 0.3;
const QUIET_VOLUME = 10;
const PILED_EFFECTS = 6;

/** Finds the tunes in whatever a game exports. A function that makes a tune for a figure is given a large one. */
function tunesIn(name, value) {
  if (typeof value === 'function') return value.length === 1 ? tunesIn(name, value(400)) : [];
  if (typeof value !== 'object') return [];
  if (value.notes ?? value.noise) return [[name, value]];
  return Object.entries(value).flatMap(([key, each]) => tunesIn(`${name} ${key}`, each));
}

function effectsOf(game) {
  const { VOICE: voice, ...own } = GAMES[game];
  const shared = Object.keys(SOUNDS).map((name) => [`${game} ${name}`, tuneOf(name, voice)]);
  return [...shared, ...tunesIn(game, own)].map(([name, tune]) => ({
    name,
    seconds: Math.max(
      ...Object.values(tune)
        .flat()
        .map(([, length, start = 0]) => start + length),
    ),
    play: (synthesiser, start, volume) =>
      synthesiser.play(tune, { start, gain: gainAt(volume), harmonics: voice?.harmonics }),
  }));
}

async function measureEffect({ name, seconds, play }, isQuick) {
  const at = (volume) => (synthesiser) => [[START, () => play(synthesiser, START, volume)]];
  const length = START + seconds + 0.2;
  const volumes = isQuick ? [QUIET_VOLUME] : [QUIET_VOLUME, VOLUME.usual];
  const clicks = [];
  for (const volume of volumes) clicks.push(await click(length, at(volume)));
  return { name, ...(await levels(length, at(VOLUME.usual))), click: Math.max(...clicks) };
}

/** Performs a song as the page's timer would. `during` is called before each scheduling, and gives the tension. */
const performing =
  (song, { bar = 0, seconds, volume = VOLUME.usual }, during) =>
  (synthesiser) => {
    const performance = new Performance(synthesiser, song, bar);
    performance.setVolume(volume);
    const ticks = Array.from(
      { length: seconds / SCHEDULE_EVERY },
      (_, tick) => tick * SCHEDULE_EVERY,
    );
    return [
      ...ticks.map((time) => [
        time,
        () => performance.schedule(during(time, performance, synthesiser)),
      ]),
      [seconds, () => performance.stop()],
    ];
  };

/** Rises to full tension and falls back every ten seconds. */
const swelling = (time) => Math.abs(((time / 5 + 1) % 2) - 1);

/** The levels over a few seconds of each arrangement. */
async function sampled(song) {
  const samples = [];
  for (const turn of song.arrangements.keys()) {
    const part = { bar: turn * song.form[0].chords.length, seconds: 5 };
    samples.push(
      await levels(
        5.6,
        performing(song, part, () => turn % 2),
      ),
    );
  }
  const power = samples.reduce((sum, { loudness }) => sum + 10 ** (loudness / 10), 0);
  const most = (name) => Math.max(...samples.map((sample) => sample[name]));
  // Each sample ends with a fade into silence, which does not count.
  return {
    loudness: 10 * Math.log10((power / samples.length) * (5.6 / 5)),
    peak: most('peak'),
    tail: most('tail'),
  };
}

async function measureSong(song, effects, isQuick) {
  const bars = lengthOf(song) / stepsInBar(song);
  const whole = Math.ceil((lengthOf(song) * 60) / song.tempo[0] / song.stepsInBeat);
  // Both begin a bar before the song's end, and so pass its seam. A full run then hears each section and arrangement.
  const part = {
    bar: bars - 1,
    seconds: isQuick ? 10 : Math.ceil(whole / song.arrangements.length),
  };
  const eventful = (time, performance) => {
    if (time % 7 === 3) performance.setVolume(time % 2 ? VOLUME.max : QUIET_VOLUME);
    return time % 10 < 5 ? 0 : 1;
  };
  const piling = (time, _, synthesiser) => {
    if (time % 1.25 === 0.5) for (const { play } of effects) play(synthesiser, time, VOLUME.max);
    return 1;
  };
  const piled = await levels(6, performing(song, { seconds: 5, volume: VOLUME.max }, piling));
  // A stop may fall between two notes, so the song is stopped at several moments.
  const clicks = [await click(part.seconds + 1, performing(song, part, eventful))];
  for (const seconds of [1.25, 1.75, 2.5])
    clicks.push(
      await click(
        seconds + 1,
        performing(song, { seconds }, () => 1),
      ),
    );
  return {
    minutes: whole / 60,
    ...(await (isQuick
      ? sampled(song)
      : levels(part.seconds + 0.6, performing(song, part, swelling)))),
    click: Math.max(...clicks),
    piledPeak: piled.peak,
  };
}

window.GAMES = Object.keys(SONGS);

window.measure = async (game, isQuick) => {
  const effects = [];
  for (const effect of effectsOf(game))
    effects.push({ ...effect, ...(await measureEffect(effect, isQuick)) });
  const loudest = effects.toSorted((a, b) => b.peak - a.peak).slice(0, PILED_EFFECTS);
  return {
    effects: effects.map((effect) => ({ ...effect, play: undefined })),
    song: await measureSong(SONGS[game], loudest, isQuick),
  };
};
