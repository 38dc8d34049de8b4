import { computed, effect, untracked } from '@preact/signals';
import { say } from '../../../core/phrase';
import { Background } from '../../../platform/background';
import { freshSeed } from '../../../platform/device';
import type { Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { IconButton } from '../../../ui/buttons';
import { mayReplace } from '../../../ui/dialog';
import { Select } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { attemptLater, tip, type Notice } from '../../../ui/notice';
import type { Strength } from '../rules/computer';
import { matchFormat } from '../rules/formats';
import { leftOf, newMatch, playShot, winnerOf, type Side } from '../rules/match';
import { PlayScene } from '../scene/play-scene';
import type { ComputerJobs } from './computer.worker';
import { TurnPlay } from './playable';
import { GuideSection, ReplayButton, replayNotice, SHOT_KEYS, ShotList } from './shared';
import './billiards.css';

/** The computer shows its aim for this long, so that its shot can be followed. */
const AIMING_TIME = 650;
const RULES = [
  say('billiards.matchRuleShoot'),
  say('billiards.matchRuleAgain'),
  say('billiards.matchRuleWin'),
];

const game = new StoredSignal(matchFormat, () => ({
  ...newMatch('blue'),
  opponent: 'weak' as const,
}));
const computer = new Background<ComputerJobs>(
  () => new Worker(new URL('./computer.worker.ts', import.meta.url)),
);
const humanLost = () => game.value.opponent !== 'friend' && winnerOf(game.value) === 'yellow';

const play = new TurnPlay(game, {
  play: (match, shot) => ({ ...match, ...playShot(match, shot) }),
  mayShoot: (match) => !winnerOf(match) && (match.opponent === 'friend' || match.turn === 'blue'),
  onRest(match) {
    if (winnerOf(match)) playSound(humanLost() ? 'lose' : 'win');
  },
});
game.onForeignChange(() => play.showRest());

const winner = computed(() => (play.isRolling.value ? undefined : winnerOf(game.value)));

function takeComputersTurn(strength: Strength): Unbind {
  let timer: ReturnType<typeof setTimeout> | undefined;
  void attemptLater(
    async () => {
      const shot = await computer.run('shot', {
        match: { ...game.value, turns: [] },
        strength,
        seed: freshSeed(),
      });
      play.shownShot.value = shot;
      if (shot) timer = setTimeout(() => play.shoot(shot), AIMING_TIME);
    },
    { label: say('common.retry'), run: () => play.set({ ...game.value }) },
  );
  return () => {
    computer.cancel();
    clearTimeout(timer);
    play.shownShot.value = undefined;
  };
}

const letComputerPlay = () =>
  effect(() => {
    const { opponent, turn } = game.value;
    if (
      opponent === 'friend' ||
      turn === 'blue' ||
      play.isRolling.value ||
      play.replay.value ||
      winner.value
    )
      return undefined;
    return untracked(() => takeComputersTurn(opponent));
  });

async function startAgain(): Promise<void> {
  if (!(await mayReplace(game.value.turns.length > 0 && !winnerOf(game.value)))) return;
  play.set({
    ...newMatch(winnerOf(game.value) === 'blue' ? 'yellow' : 'blue'),
    opponent: game.value.opponent,
  });
}

function sunkOf(side: Side): string {
  const own = play.simulation.turtles.filter(({ coat }) => coat === side);
  return `${own.length - leftOf(own, side)}/${own.length}`;
}

function status(): Notice {
  const { turn, opponent } = game.value;
  if (winner.value)
    return {
      kind: humanLost() ? 'loss' : 'win',
      text: say('billiards.wins', { side: say(`billiards.${winner.value}`) }),
      action: { label: say('common.playAgain'), run: () => void startAgain() },
    };
  if (play.isRolling.value) return tip(say('billiards.rolling'));
  if (opponent === 'friend')
    return tip(say('billiards.toPlay', { side: say(`billiards.${turn}`) }));
  return tip(turn === 'yellow' ? say('billiards.computerAims') : say('billiards.yourTurn'));
}

export const mode: Mode = {
  scene: () =>
    new PlayScene(play, {
      open: letComputerPlay,
      shortcuts: () => ({
        w: () => play.watchTurn(-1),
        n: () => void startAgain(),
        ...(winner.value && { Enter: () => void startAgain() }),
      }),
      wonAt: () => (winner.value && !humanLost() ? play.restedAt : -Infinity),
    }),
  status: () => replayNotice(play) ?? status(),
  Score: () => (
    <>
      {(['blue', 'yellow'] as const).map((side) => (
        <Stat key={side} name={side} label={say(`billiards.${side}`)} value={sunkOf(side)} />
      ))}
    </>
  ),
  Actions: () => (
    <>
      <ReplayButton play={play} />
      <IconButton label={say('common.newGame')} icon="again" onClick={() => void startAgain()} />
    </>
  ),
  Panel: () => (
    <>
      <Section title={say('billiards.match')}>
        {RULES.map((rule, index) => (
          <Note key={index} text={rule} />
        ))}
        <Select
          label={say('billiards.yellowIs')}
          value={game.value.opponent}
          options={(['friend', 'weak', 'fair', 'strong'] as const).map(
            (each) => [each, say(`billiards.opponent.${each}`)] as const,
          )}
          onChange={(opponent) => game.patch({ opponent })}
        />
      </Section>
      <GuideSection />
      <ShotList play={play} />
    </>
  ),
  standing: () => ({ underWay: game.value.turns.length > 0 && !winner.value }),
  help: { rules: RULES, keys: () => [...SHOT_KEYS, ['N', say('common.newGame')]] },
};
