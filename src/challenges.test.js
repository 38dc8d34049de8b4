// A challenge goes there and back between two devices, in every mode that has one.
import { describe, expect, it } from 'vitest';
import { GAMES } from './app/games';
import { packShared } from './core/sharing/share';
import { challengeFormat } from './session/formats';
import { hadAdvantage } from './session/records/verdicts';
import { drivers } from './testing/drivers/all';
import { playerOf } from './testing/challengers';

const MODES = Object.keys(drivers).filter(
  // A match has its rival already.
  (name) => drivers[name].finish && !/match|versus/.test(name),
);

/** A challenge whose game's stored data has been changed. */
function tampered(text, change) {
  const challenge = challengeFormat.decode(text);
  const run = JSON.parse(challenge.run);
  change(run.data);
  return challengeFormat.encode({ ...challenge, run: JSON.stringify(run) });
}

const REFUSED = { phrase: { key: 'challenge.doesNotHold' } };

describe.each(MODES)('%s', (name) => {
  async function challenged() {
    const anna = await playerOf(name, 1);
    const ben = await playerOf(name, 2);
    await anna.play();
    const link = anna.send('<b>Anna</b>');
    await ben.challenges.accept(link);
    return { anna, ben, link };
  }

  it('gives the friend the same game, not yet begun, with the result to beat', async () => {
    const { anna, ben, link } = await challenged();
    await ben.reload();
    const { challenges, session } = ben;
    expect([session.isOver, session.hasWork, challenges.race.rival]).toEqual([false, false, 0]);
    expect(session.attempt.rival.name).toBe('<b>Anna</b>');
    expect(challenges.rival.result).toMatchObject(anna.challenges.standing);
    expect(await packShared(Buffer.from(link))).toBeDefined();

    // The same moves come to the same end only in the same game.
    await ben.play();
    const { own, rival } = challenges.duel;
    expect([own.outcome, own.progress]).toEqual([rival.outcome, rival.progress]);
    expect(session.result).toMatchObject({ isRecord: false, whyNoRecord: 'link' });
  });

  it('shows the challenger who won, from the link back', async () => {
    const { anna, ben } = await challenged();
    await ben.play();
    await anna.act(({ session }) => session.beginFresh());
    await anna.reload();
    await anna.challenges.accept(ben.send('Ben'));
    await anna.reload();
    const { own, rival } = ben.challenges.duel;
    expect(rival).toMatchObject(anna.challenges.duel.own);
    expect(anna.challenges.duel.rival).toMatchObject(own);
    expect(anna.session.attempt.rival).toMatchObject({ name: 'Ben', isAnswer: true });
    expect(hadAdvantage(anna.session.attempt)).toBe(false);
    expect(anna.session.canWatch(anna.challenges.rival.log)).toBe(true);
  });

  it('gathers the answers in one table, even those with the very same moves', async () => {
    const { anna, ben, link } = await challenged();
    const cleo = await playerOf(name, 3);
    await cleo.challenges.accept(link);
    for (const friend of [ben, cleo]) await friend.play();
    const answers = [ben.send('Ben', 8), cleo.send('Cleo', 3)];
    for (const answer of [...answers, answers[0]]) await anna.challenges.accept(answer);
    await anna.reload();
    const { table, duel } = anna.challenges;
    const signed = table.answers.map((each) => `${each.name} ${each.face}`);
    expect(signed.sort()).toEqual(['Ben 8', 'Cleo 3']);
    expect(anna.session.attempt.rival).toMatchObject({ name: 'Ben', face: 8 });
    expect(table.own).toMatchObject({ outcome: duel.own.outcome, figure: duel.own.figure });
    expect(table.answers.find(({ face }) => face === 8).figure).toBe(duel.rival.figure);
  });

  it('marks a second try, and a go at one’s own challenge', async () => {
    const { anna, ben, link } = await challenged();
    expect([ben.session.attempt.help, ben.device.notice.text]).toEqual([
      undefined,
      '<b>Anna</b> challenges you to the very same game.',
    ]);
    await ben.play();
    await ben.act(({ session }) => session.beginFresh());
    await ben.reload();
    for (const player of [ben, anna]) await player.challenges.accept(link);
    expect([ben, anna].map(({ session }) => session.attempt.help)).toEqual(['help', 'help']);
  });

  it('keeps the duel when one’s own answer is opened', async () => {
    const { ben } = await challenged();
    await ben.play();
    await ben.challenges.accept(ben.send('Ben'));
    expect([ben.session.attempt.rival.name, ben.session.isOver]).toEqual(['<b>Anna</b>', true]);
  });

  it('gives anyone else the link back as a challenge', async () => {
    const { ben } = await challenged();
    const cleo = await playerOf(name, 3);
    await ben.play();
    await cleo.challenges.accept(ben.send('Ben'));
    expect([cleo.session.isOver, cleo.session.attempt.rival.name]).toEqual([false, 'Ben']);
  });

  it('goes on when the link is opened again, and asks before it replaces another game', async () => {
    const { anna, ben, link } = await challenged();
    await ben.act(drivers[name].work);
    await ben.challenges.accept(link);
    expect([ben.session.hasWork, ben.device.questions]).toEqual([true, []]);

    await anna.act(({ session }) => session.beginFresh(), drivers[name].work);
    anna.device.answer = undefined;
    await anna.challenges.accept(link);
    expect([anna.session.hasWork, anna.session.attempt.rival]).toEqual([true, undefined]);
  });

  it('refuses a game that has not ended, and one of another mode', async () => {
    const anna = await playerOf(name, 1);
    const ben = await playerOf(name, 2);
    await anna.act(drivers[name].work);
    await expect(ben.challenges.accept(anna.send())).rejects.toMatchObject(REFUSED);
    const other = await playerOf(MODES.at(MODES.indexOf(name) - 1), 3);
    await other.play();
    await expect(ben.challenges.accept(other.send())).rejects.toMatchObject({
      phrase: { key: 'input.otherKind' },
    });
  });
});

describe('the result comes from the moves', () => {
  async function opened(name, change) {
    const anna = await playerOf(name, 1);
    const ben = await playerOf(name, 2);
    await anna.play();
    await ben.challenges.accept(tampered(anna.send(), change));
    return [anna.challenges.standing, ben.challenges.rival.result];
  }

  it.each([
    ['mines/modern', (game) => (game.time = 1)],
    ['mines/classic', (game) => (game.steps = 1)],
    ['maze/walk', (walk) => (walk.time = 1)],
    ['balls/fence', (fence) => (fence.score = 999_999)],
    ['balls/levels', (round) => (round.score = 999_999)],
    ['billiards/puzzles', (round) => round.turns.forEach((turn) => (turn.penalties = 9))],
  ])('and not from a number, in %s', async (name, change) => {
    const [real, shown] = await opened(name, change);
    expect(shown).toMatchObject(real);
  });

  it.each([
    ['mines/modern', (game) => (game.moves.at(-1)[2] = 0)],
    ['mines/classic', (game) => (game.played = game.played.slice(0, 1))],
    ['maze/walk', (walk) => [walk.trail, walk.times].forEach((list) => list.splice(2, 4))],
    ['balls/fence', (fence) => (fence.log.walls = [])],
    ['balls/levels', (round) => (round.log.walls = [])],
    ['billiards/puzzles', (round) => (round.turns[0].shot.vx = 25)],
    ['billiards/puzzles', (round) => (round.id = 'no-such-table')],
    ['tetris/domino-sprint', (game) => (game.rules.goal = { time: 1000 })],
  ])('which have to keep the rules, in %s', (name, change) =>
    expect(opened(name, change)).rejects.toMatchObject(REFUSED),
  );
});

it('opens a link from before there were faces', async () => {
  const anna = await playerOf('maze/walk', 1);
  const ben = await playerOf('maze/walk', 2);
  await anna.play();
  await ben.challenges.accept(JSON.stringify({ ...JSON.parse(anna.send('Anna')), version: 1 }));
  expect(ben.session.attempt.rival).toMatchObject({ name: 'Anna' });
  expect(ben.session.attempt.rival.face).toBeUndefined();
});

it('keeps an answer although the player goes on with the game in progress', async () => {
  const anna = await playerOf('maze/walk', 1);
  const ben = await playerOf('maze/walk', 2);
  await anna.play();
  expect(anna.challenges.isShared).toBe(false);
  await ben.challenges.accept(anna.send());
  expect([anna.challenges.isShared, ben.challenges.isShared]).toEqual([true, true]);
  await ben.play();
  await anna.act(({ session }) => session.beginFresh(), drivers['maze/walk'].work);
  anna.device.answer = undefined;
  await anna.act(() => anna.challenges.accept(ben.send('Ben')));
  expect(anna.session.hasWork).toBe(true);
  expect(anna.device.disk.entries['challenges-sent-answers']).toContain('"Ben"');
});

it.each(GAMES)('counts a challenge on today’s $id as the day’s', async ({ id, dailyMode }) => {
  const name = `${id}/${dailyMode}`;
  const anna = await playerOf(name, 1);
  const ben = await playerOf(name, 2);
  await anna.act(({ session }) => session.openDaily());
  await anna.play();
  await ben.challenges.accept(anna.send());
  await ben.play();
  expect(ben.device.disk.entries.days).toContain(`"2026-12-25":{"${id}"`);
  expect(ben.challenges.duel).toBeDefined();
});
