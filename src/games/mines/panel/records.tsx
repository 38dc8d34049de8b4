import { useSignal } from '@preact/signals';
import { joined, numeral, say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { language, t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Select } from '../../../ui/fields';
import { Note, Section, Stat } from '../../../ui/layout';
import { tryAction } from '../../../ui/notice';
import type { ModernMode } from '../modes/modern';
import { gameFormat } from '../rules/formats';
import {
  efficiencyOf,
  LOGICS,
  meanOfLast,
  NO_RECORDS,
  rateOf,
  recordsKey,
  type Finished,
  type Score,
  type SizeRecords,
} from '../rules/records/records';
import { totalOf } from '../rules/records/tallies';
import { Trend } from './trend';

const figuresOf = (score: Score) =>
  say('mines.figures', {
    bbbv: score.bbbv,
    rate: numeral(rateOf(score), 2),
    efficiency: efficiencyOf(score),
  });

function GameList({ games, mode }: { games: Finished[]; mode: ModernMode }) {
  return (
    <ul class="list">
      {games.map((game) => (
        <li key={game.date}>
          <span>
            <b>{clockText(game.time, 2)}</b> {game.size},{' '}
            {new Date(game.date).toLocaleDateString(language.value)}
            {!game.won && <Note text={say('mines.lostGame')} />}
            {game.won && game.isHelped && <Note text={say('mines.helpedWin')} />}
            {game.won && mode.showsNotation() && <Note text={figuresOf(game)} />}
          </span>
          <IconButton
            label={say('common.watch')}
            icon="play"
            onClick={() => tryAction(() => mode.session.watchGame(gameFormat.decode(game.save)))}
          />
        </li>
      ))}
    </ul>
  );
}

function Summary({ records: { tallies, fastest, recent } }: { records: SizeRecords }) {
  const { played, won } = totalOf(tallies);
  return (
    <>
      <Stat
        name="best"
        label={say('common.bestTime')}
        value={fastest.length > 0 ? clockText(fastest[0].time, 2) : '–'}
      />
      {[5, 12].map((count) => {
        const mean = meanOfLast(count, recent);
        return (
          <Stat
            key={count}
            name={`mean-${count}`}
            label={say('mines.meanOfLast', { count })}
            value={mean === undefined ? '–' : clockText(mean, 2)}
          />
        );
      })}
      <Stat
        name="won"
        label={say('mines.winRate')}
        value={
          played > 0
            ? t(say('mines.wonOf', { won, played, percent: Math.round((100 * won) / played) }))
            : '–'
        }
      />
    </>
  );
}

function AllRecords({ mode }: { mode: ModernMode }) {
  const all = mode.ledger.records.value;
  const chosen = useSignal(recordsKey(mode.session.state.setup));
  const keys = [...new Set([recordsKey(mode.session.state.setup), ...Object.keys(all)])];
  const nameOf = (key: string) => {
    const [size, name] = key.split(' ');
    const logic = LOGICS.find((each) => each === name) ?? 'no-guess';
    return joined([size, say(`mines.logicName.${logic}`)], ' · ');
  };
  const records = all[chosen.value] ?? NO_RECORDS;
  const history = mode.ledger.history.value;
  return (
    <>
      <Select
        label={say('mines.board')}
        value={chosen.value}
        options={keys.map((key) => [key, nameOf(key)] as const)}
        onChange={(key) => (chosen.value = key)}
      />
      <Summary records={records} />
      <Trend wins={records.recent} />
      {mode.showsNotation() && (
        <>
          <Stat name="bbbv" label={say('mines.highestBbbv')} value={records.highestBbbv} />
          <Stat name="rate" label={say('mines.bestRate')} value={t(numeral(records.bestRate, 2))} />
          <Stat
            name="efficiency"
            label={say('mines.bestEfficiency')}
            value={t(say('common.percent', { value: records.bestEfficiency }))}
          />
          <Note text={say('mines.aboutBbbv')} />
        </>
      )}
      {records.fastest.length > 0 && (
        <Section title={say('mines.bestTimes')}>
          <GameList games={records.fastest} mode={mode} />
        </Section>
      )}
      {history.length > 0 && (
        <Section title={say('mines.recentGames')}>
          <GameList games={history} mode={mode} />
        </Section>
      )}
    </>
  );
}

export function Records({ mode }: { mode: ModernMode }) {
  return (
    <Section title={say('common.records')}>
      <Summary records={mode.ledger.of(mode.session.state.setup)} />
      <Button
        label={say('mines.allRecords')}
        onClick={() => openDialog(say('common.records'), () => <AllRecords mode={mode} />)}
      />
    </Section>
  );
}
