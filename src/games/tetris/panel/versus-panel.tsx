import { useComputed } from '@preact/signals';
import { joined, numeral, say, type Phrase } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button } from '../../../ui/buttons';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { quiet, tip, tryAsync, type Notice } from '../../../ui/notice';
import type { HelpPage, Panel, ResultDetails } from '../../../ui/panel';
import { nameOf, type VersusMode } from '../modes/versus';
import { LADDER } from '../rules/computer/opponents';
import { attackPaceOf, paceOf } from '../rules/play/pace';
import { SMALLEST_PATCH } from '../rules/play/scoring';
import { SIDES, totalsOf } from '../rules/versus/match';
import { Actions } from './cards';
import { Buttons, ControlsButton, controlsTip } from './handling';
import { keyHelp } from './key-settings';
import { Ladder } from './ladder';
import { MatchCards, roundVerdictOn, scoreOf, SeatingSwitch, verdictOn } from './match-cards';
import { Pace } from './pace';
import './tetris.css';
import './versus.css';

function tipFor(mode: VersusMode): Notice {
  if (mode.rival.value === 'friend') return quiet(say('tetris.style.friend'));
  return controlsTip(mode.controls, mode.ownPiecesPlaced.value);
}

function status(mode: VersusMode): Notice {
  const { session } = mode;
  if (session.replay.value) return tip(say('common.watching'));
  if (!mode.isRoundDecided.value) return tipFor(mode);
  const match = session.state;
  if (!session.isOver) return quiet(joined([roundVerdictOn(match), scoreOf(match)], ' '));
  return {
    kind: session.result?.isWon ? 'win' : 'loss',
    text: joined([verdictOn(match), scoreOf(match)], ' '),
    action: { label: say('tetris.versus.rematch'), run: () => session.proceed() },
  };
}

function result(mode: VersusMode): ResultDetails {
  const { state: match, result: { isWon, isRecord } = {} } = mode.session;
  const { nextRival: next } = mode;
  const both = (figure: (totals: ReturnType<typeof totalsOf>) => Phrase) =>
    joined(
      SIDES.map((side) => figure(totalsOf(match, side))),
      ' : ',
    );
  const name = nameOf(match, 1);
  return {
    title: verdictOn(match),
    figure: { value: scoreOf(match) },
    remarks: isRecord
      ? [say(next ? 'tetris.versus.firstWin' : 'tetris.versus.topped', { name })]
      : [],
    otherStep:
      isWon && next
        ? {
            label: say('tetris.versus.next', { name: say(`tetris.rival.${next}`) }),
            run: () => void mode.choose(next),
          }
        : undefined,
    figures: [
      ['pace', say('tetris.pace'), both((totals) => numeral(paceOf(totals), 2))],
      ['attack-pace', say('tetris.attackPace'), both((totals) => numeral(attackPaceOf(totals), 1))],
      ['final-time', say('common.time'), clockText(totalsOf(match, 0).time)],
    ],
  };
}

function Score({ mode }: { mode: VersusMode }) {
  const rounds = useComputed(() => scoreOf(mode.shown)).value;
  const time = useComputed(() => clockText(mode.shown.round.fields[0].time)).value;
  return (
    <>
      <Stat name="rounds" label={say('tetris.versus.rounds')} value={rounds} />
      <Stat name="time" label={say('common.time')} value={time} />
    </>
  );
}

function Options({ mode }: { mode: VersusMode }) {
  const { text } = mode.last.value;
  const tallies = mode.ladder.value;
  const rival = useComputed(() => mode.shown.rival).value;
  const met = LADDER.flatMap((name) => (tallies[name] ? [{ name, ...tallies[name] }] : []));
  return (
    <>
      <ControlsButton controls={mode.controls} players={mode.players()} />
      {rival === 'friend' && usingTouch.value && <SeatingSwitch mode={mode} />}
      {SIDES.map((side) => (
        <Section key={side} title={nameOf({ rival }, side)}>
          <Pace of={() => totalsOf(mode.shown, side)} prefix={side ? 'rival-' : ''} showsAttack />
        </Section>
      ))}
      {met.length > 0 && (
        <Section title={say('tetris.versus.tally')}>
          {met.map(({ name, won, lost }) => (
            <Stat
              key={name}
              name={name}
              label={say(`tetris.rival.${name}`)}
              value={`${won} : ${lost}`}
            />
          ))}
        </Section>
      )}
      {text && (
        <Button
          label={say('tetris.watchGame', { game: say('tetris.versus.last') })}
          icon="play"
          onClick={() => void tryAsync(() => mode.watch(text))}
        />
      )}
    </>
  );
}

function Files({ mode }: { mode: VersusMode }) {
  const { name, content } = mode.shared();
  return (
    <>
      <OpenButtons />
      {mode.canShare() && (
        <Button
          label={say('common.download', { name: say('tetris.versus.last') })}
          icon="download"
          onClick={() => download(name, content)}
        />
      )}
    </>
  );
}

function keysOf(mode: VersusMode): HelpPage['keys'] {
  const [first, ...others] = mode.players().map(({ bindings }) => keyHelp(bindings));
  return first.map(([keys, does], index) => [
    [...new Set([keys, ...others.flatMap((each) => each.at(index)?.[0] ?? [])])].join(' '),
    does,
  ]);
}

export const versusPanel: Panel<VersusMode> = {
  status,
  result,
  Score,
  Actions,
  Overlay: MatchCards,
  Options,
  Files,
  Setup: ({ mode }) => (mode.isLive() || mode.session.replay.value ? null : <Ladder mode={mode} />),
  Dock: ({ mode }) =>
    mode.rival.value === 'friend' ? null : <Buttons controls={mode.controls} player={mode.alone} />,
  help: (mode) => ({
    rules: [
      say('tetris.versus.ruleGoal'),
      mode.id === 'versus'
        ? say('tetris.versus.ruleColours', { cells: SMALLEST_PATCH })
        : say('tetris.versus.ruleSpins'),
      say('tetris.versus.ruleMeter'),
      say('tetris.versus.ruleOvertime'),
      say('tetris.tipGestures'),
    ],
    keys: keysOf(mode),
  }),
};
