import { expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { packShared } from '../../../core/sharing/share';
import { Device, fileOf, settle } from '../../../testing/device';
import { shoot } from '../../../testing/drivers/billiards';
import { inLanguage } from '../../../testing/texts';
import { chooseShot } from '../rules/match/computer';
import { linkMatchesFormat, turnFormat } from '../rules/match/formats';
import { newMatch, playShot, winnerOf } from '../rules/match/match';
import { MATCH_TABLE_NAMES, RACK_NAMES } from '../rules/match/tables';
import { MatchMode } from './match';

const miss = (vy) => ({ turtle: 0, vx: 0, vy });

async function playerCalled(name, seed) {
  const device = Object.assign(new Device({}, seed), { playerName: name });
  const player = {
    device,
    reload: async () =>
      (player.mode = await device.open('billiards', (host) => new MatchMode(host))),
    get state() {
      return player.mode.session.state;
    },
    send() {
      player.mode.links.send();
      return device.link;
    },
    turn(shot) {
      shoot(player.mode, shot);
      return player.send();
    },
    /** Resolves to the message of the refusal, if the link is refused. */
    open: (link) =>
      player.mode.files.open(fileOf(link, 'link')).catch(({ phrase }) => inLanguage(phrase)),
  };
  await player.reload();
  return player;
}

async function begun() {
  const anna = await playerCalled('Anna', 1);
  const ben = await playerCalled('Ben', 2);
  anna.mode.choose({ opponent: 'link', table: 'lagoon', rack: 'duel' });
  const first = anna.turn(miss(1));
  await ben.open(first);
  return { anna, ben, first };
}

it('goes to and fro to its end, with each turn shown to the friend before any result', async () => {
  const { anna, ben } = await begun();
  const random = Random.seeded(1);
  for (let mover = ben, waiter = anna; !winnerOf(mover.state); [mover, waiter] = [waiter, mover]) {
    await mover.reload();
    const before = mover.state.shots;
    while (mover.mode.play.canShoot(0)) shoot(mover.mode, chooseShot(mover.state, 'fair', random));
    expect([mover.mode.links.hasTurnToSend, waiter.mode.play.canShoot(0)]).toEqual([true, false]);
    await waiter.open(mover.send());
    const { session, links } = waiter.mode;
    const { log, firstMove } = session.replay.value.subject;
    expect([log.moves, firstMove]).toEqual([mover.mode.session.game.moves, before]);
    expect([waiter.state.positions, session.result, links.hasTurnToSend]).toEqual([
      mover.state.positions,
      undefined,
      false,
    ]);
    expect(waiter.device.endings).toEqual([]);
    session.stopWatching();
  }
  const isBlues = winnerOf(anna.state) === 'blue';
  expect([anna, ben].map(({ device }) => device.endings)).toEqual([
    [{ isWon: isBlues }],
    [{ isWon: !isBlues }],
  ]);
  expect([anna, ben].map(({ mode }) => mode.links.current.name)).toEqual(['Ben', 'Anna']);
  expect(await packShared(Buffer.from(anna.send().content))).toBeDefined();
});

it('says so, and replaces nothing, for a link that is older, one’s own, or does not follow', async () => {
  const { anna, ben, first } = await begun();
  const second = ben.turn(miss(-1));
  await anna.open(second);
  const third = turnFormat.decode(anna.turn(miss(2)).content);
  const forged = (changes) => ({ content: turnFormat.encode({ ...third, ...changes }) });
  await settle();
  const stored = { ...ben.device.disk.entries };
  const { state } = ben;
  const said = [];
  for (const link of [
    first,
    second,
    forged({ strokes: third.strokes.with(1, [0, -3]) }),
    forged({ table: 'six' }),
    // Anna has played Ben's next turn for him.
    forged({ strokes: [...third.strokes, [0, 1], [0, -1]] }),
    forged({ strokes: third.strokes.with(2, [20, 0]) }),
  ])
    said.push((await ben.open(link)).match(/older|your own|does not follow|damaged/)[0]);
  await settle();
  expect(said).toEqual(['older', 'your own', ...Array(3).fill('does not follow'), 'damaged']);
  expect([ben.device.disk.entries, ben.state]).toEqual([stored, state]);
});

it('keeps several matches, and a turn that comes while another game is on', async () => {
  const { anna, ben } = await begun();
  await anna.mode.session.beginFresh();
  anna.turn(miss(3));
  anna.mode.choose({ opponent: 'friend' });
  shoot(anna.mode, miss(1));
  expect(anna.device.questions).toEqual([]);
  anna.device.answer = undefined;
  await anna.open(ben.turn(miss(-1)));
  await anna.reload();
  expect([anna.mode.setup.opponent, anna.device.questions.length]).toEqual(['friend', 1]);
  expect(
    anna.mode.links.all.map(({ name, strokes }) => `${name} ${strokes.length}`).sort(),
  ).toEqual([' 1', 'Ben 2']);
});

it('follows a backup that has more shots of the match on the screen', async () => {
  const { anna, ben } = await begun();
  const answer = turnFormat.decode(ben.turn(miss(-1)).content);
  await anna.device.storeElsewhere({
    'billiards-link-matches': linkMatchesFormat.encode({
      [answer.id]: { ...answer, side: 'blue' },
    }),
  });
  await settle();
  expect([anna.state.positions, anna.mode.play.canShoot(0)]).toEqual([ben.state.positions, true]);
  expect(await anna.mode.links.list()).toMatchObject([{ match: { turn: 'blue', shots: 2 } }]);
});

it('is taken up on a device that has never seen it', async () => {
  const { anna, ben } = await begun();
  const laptop = await playerCalled('Anna', 3);
  await laptop.open(ben.turn(miss(-1)));
  expect([laptop.mode.setup.link, laptop.mode.play.canShoot(0)]).toEqual([
    anna.mode.setup.link,
    true,
  ]);
});

it.each(MATCH_TABLE_NAMES.map((table, index) => ({ table, rack: RACK_NAMES[index] })))(
  'robots play $table with $rack to the end',
  (venue) => {
    const random = Random.seeded(1);
    let match = newMatch('blue', venue);
    while (!winnerOf(match) && match.shots < 80)
      match = playShot(match, chooseShot(match, 'fair', random));
    expect(winnerOf(match)).toBeDefined();
  },
);

it('stays with its match while another tab opens another friend’s, and follows that tab to any other game', async () => {
  const anna = await playerCalled('Anna', 1);
  const cleo = await playerCalled('Cleo', 3);
  const tab = await playerCalled('Ben', 2);
  const otherTab = await playerCalled('Ben', 4);
  const hearOtherTab = async () => {
    await settle();
    await tab.device.storeElsewhere({
      'billiards-match': otherTab.device.disk.entries['billiards-match'],
    });
  };
  for (const [friend, own] of [
    [anna, tab],
    [cleo, otherTab],
  ]) {
    friend.mode.choose({ opponent: 'link' });
    await own.open(friend.turn(miss(1)));
  }
  await hearOtherTab();
  expect(turnFormat.decode(tab.turn(miss(-1)).content).id).toBe(anna.mode.setup.link.id);

  otherTab.mode.choose({ opponent: 'friend' });
  await hearOtherTab();
  expect(tab.mode.setup.opponent).toBe('friend');
});
