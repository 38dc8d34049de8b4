import { range } from '../../../core/geometry';
import { say, type Text } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { rivalName } from '../../../session/challenges/rival';
import type { GolfMode } from '../modes/golf';
import { cardOf, holeIndexOf, HOLES, PLAYER_COATS, playersIn, type Golf } from '../rules/golf/golf';
import './golf.css';
import { TurtleBadge } from './turtle-badge';

export const toParText = (toPar: number) =>
  toPar > 0 ? `+${toPar}` : toPar < 0 ? `−${-toPar}` : '±0';

interface LineProps {
  golf: Golf;
  name: Text;
  coat: (typeof PLAYER_COATS)[number];
  scores: (number | undefined)[];
}

/** As on a golfer's scorecard, a score under par is circled, and a score over par is boxed. */
function Line({ golf, name, coat, scores }: LineProps) {
  const markOf = (score: number, hole: number) =>
    ['under', undefined, 'over'][1 + Math.sign(score - golf.course.holes[hole].par)];
  return (
    <tr>
      <th scope="row">
        <TurtleBadge coat={coat} />
        <bdi>{t(name)}</bdi>
      </th>
      {scores.map((score, hole) => (
        <td key={hole}>
          {score !== undefined && <span class={markOf(score, hole)}>{score}</span>}
        </td>
      ))}
      <td>{scores.reduce((sum: number, score) => sum + (score ?? 0), 0)}</td>
    </tr>
  );
}

export function Scorecard({ mode }: { mode: GolfMode }) {
  const golf = mode.seen.value;
  const { holes } = golf.course;
  const rival = mode.rivalRound.value?.golf;
  const { holesDone } = cardOf(golf, 0);
  return (
    <table class="scorecard" aria-label={t(say('billiards.golf.scorecard'))}>
      <thead>
        <tr>
          <th scope="row">{t(say('billiards.golf.hole'))}</th>
          {range(HOLES).map((hole) => (
            <th key={hole} scope="col" aria-current={hole === holeIndexOf(golf)}>
              {hole + 1}
            </th>
          ))}
          <th scope="col" aria-label={t(say('billiards.golf.total'))}>
            =
          </th>
        </tr>
      </thead>
      <tbody>
        <tr class="pars">
          <th scope="row">{t(say('billiards.par'))}</th>
          {holes.map(({ par }, hole) => (
            <td key={hole}>{par}</td>
          ))}
          <td>{holes.reduce((sum, { par }) => sum + par, 0)}</td>
        </tr>
        {range(playersIn(golf)).map((player) => (
          <Line
            key={player}
            golf={golf}
            name={mode.nameOf(player)}
            coat={PLAYER_COATS[player]}
            scores={cardOf(golf, player).scores}
          />
        ))}
        {rival && (
          <Line
            golf={golf}
            name={rivalName(mode.session.attempt)}
            coat="pink"
            scores={cardOf(rival, 0).scores.map((score, hole) =>
              hole < holesDone ? score : undefined,
            )}
          />
        )}
      </tbody>
    </table>
  );
}
