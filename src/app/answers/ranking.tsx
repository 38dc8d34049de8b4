import type { ComponentChildren } from 'preact';
import { numeral, say } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import type { AnswerTable } from '../../session/challenges/formats';
import { rankingOf, type Placing } from '../../session/challenges/ranking';
import { rivalName } from '../../session/challenges/rival';
import { standingText } from '../../ui/figures';
import { Face } from '../faces/face';
import './answers.css';

interface Props {
  table: AnswerTable;
  /** The id of the answer that has just been opened. */
  latest?: number;
  /** Gives what stands at the end of a row, such as a button. */
  extra?: (placing: Placing) => ComponentChildren;
}

/** A challenge's sender and all who have answered it, the best first. */
export function Ranking({ table, latest, extra }: Props) {
  return (
    <ol class="ranking">
      {rankingOf(table).map((placing) => {
        const { place, result, answer } = placing;
        const isLatest = answer !== undefined && answer.id === latest;
        return (
          <li key={answer?.id ?? 'own'} class={answer ? undefined : 'own'} aria-current={isLatest}>
            <span data-place={place}>{t(numeral(place))}</span>
            <Face face={answer ? answer.face : settings.value.face} />
            <p>
              <bdi>{t(answer ? rivalName({ rival: answer }) : say('challenge.you'))}</bdi>
              <b>{t(standingText(table.measure, result))}</b>
              {result.isHelped && <small>{t(say('challenge.withHelp'))}</small>}
            </p>
            {extra && <span class="extra">{extra(placing)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
