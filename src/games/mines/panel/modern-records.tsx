import { useSignal } from '@preact/signals';
import { joined, numeral, say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { language } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Select } from '../../../ui/fields';
import { Note, Section } from '../../../ui/layout';
import { tryAction } from '../../../ui/notice';
import { RecordsTable, type RecordRow } from '../../../ui/records';
import type { ModernMode } from '../modes/modern';
import { LOGICS } from '../rules/dealing/spec';
import { gameFormat } from '../rules/modern/formats';
import {
  efficiencyOf,
  meanOfLast,
  NO_RECORDS,
  rateOf,
  recordsKey,
  type FinishedGame,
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

function GameList({ games, mode }: { games: FinishedGame[]; mode: ModernMode }) {
  return (
    <ul class="list">
      {games.map((game) => (
        <li key={game.date}>
          <span>
            <b>{clockText(game.time, 2)}</b> {game.size},{' '}
            {new Date(game.date).toLocaleDateString(language.value)}
            {!game.won && <Note text={say('mines.lostGame')} />}
            {game.won && game.isHelped && <Note text={say('mines.helpedWin')} />}
            {game.won && mode.showsBbbv && <Note text={figuresOf(game)} />}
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

function summaryOf({ tallies, fastest, recent }: SizeRecords): RecordRow[] {
  const { played, won } = totalOf(tallies);
  const timeText = (time?: number) => (time === undefined ? undefined : clockText(time, 2));
  const percent = Math.round((100 * won) / played);
  return [
    ['best', say('common.bestTime'), timeText(fastest.at(0)?.time)],
    ...[5, 12].map((count): RecordRow => [
      `mean-${count}`,
      say('mines.meanOfLast', { count }),
      timeText(meanOfLast(count, recent)),
    ]),
    [
      'won',
      say('mines.winRate'),
      played > 0 ? say('mines.wonOf', { won, played, percent }) : undefined,
    ],
  ];
}

const expertFiguresOf = ({ highestBbbv, bestRate, bestEfficiency }: SizeRecords): RecordRow[] => [
  ['bbbv', say('mines.highestBbbv'), highestBbbv],
  ['rate', say('mines.bestRate'), numeral(bestRate, 2)],
  ['efficiency', say('mines.bestEfficiency'), say('common.percent', { value: bestEfficiency })],
];

function AllRecords({ mode }: { mode: ModernMode }) {
  const all = mode.records.bySize.value;
  const chosen = useSignal(recordsKey(mode.session.game.setup.spec));
  const keys = [...new Set([recordsKey(mode.session.game.setup.spec), ...Object.keys(all)])];
  const nameOf = (key: string) => {
    const [size, name] = key.split(' ');
    const logic = LOGICS.find((each) => each === name) ?? 'no-guess';
    return joined([size, say(`mines.logicName.${logic}`)], ' · ');
  };
  const records = all[chosen.value] ?? NO_RECORDS;
  const history = mode.records.history.value;
  return (
    <>
      <Select
        label={say('mines.board')}
        value={chosen.value}
        options={keys.map((key) => [key, nameOf(key)] as const)}
        onChange={(key) => (chosen.value = key)}
      />
      <RecordsTable
        rows={[...summaryOf(records), ...(mode.showsBbbv ? expertFiguresOf(records) : [])]}
      >
        {mode.showsBbbv && <Note text={say('mines.aboutBbbv')} />}
        <Trend wins={records.recent} />
      </RecordsTable>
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
    <RecordsTable rows={summaryOf(mode.records.of(mode.session.game.setup.spec))}>
      <Button
        label={say('mines.allRecords')}
        onClick={() => openDialog(say('mines.allRecords'), () => <AllRecords mode={mode} />)}
      />
    </RecordsTable>
  );
}
