import { signal } from '@preact/signals';
import { say, type Phrase, type Text } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { rivalName } from '../../session/challenges/rival';
import type { Duel } from '../../session/challenges/challenges';
import type { Attempt } from '../../session/formats';
import type { AnySession } from '../../session/session';
import { standingText } from '../../ui/figures';
import { Face } from '../faces/face';
import './rival.css';

const LONGEST_IN_TITLE = 14;

/** The replay that was started from the duel, and what to call it. */
export const watched = signal<{ replay: unknown; caption: Phrase } | undefined>();

export function verdictOfDuel({ verdict }: Duel, attempt: Attempt): Phrase {
  if (verdict === 'drawn') return say('challenge.drawn');
  if (verdict === 'won') return say('challenge.won');
  const name = rivalName(attempt);
  return say('challenge.lost', {
    name: typeof name === 'string' ? excerpt(name, LONGEST_IN_TITLE) : name,
  });
}

interface LaneProps {
  name: Text;
  face?: number;
  progress: number;
  stat: string;
}

/** The face runs along the lane. */
function Lane({ name, face, progress, stat }: LaneProps) {
  const percent = Math.round(100 * progress);
  return (
    <div
      class="lane"
      data-lane={stat}
      role="progressbar"
      aria-label={t(name)}
      aria-valuenow={percent}
    >
      <i style={{ '--run': percent / 100 }}>
        <Face face={face} />
      </i>
      <bdi class={percent > 50 ? 'behind' : undefined}>{t(name)}</bdi>
    </div>
  );
}

/** The result to beat, and the friend's game running alongside. */
export function RivalBar({ session }: { session: AnySession }) {
  const { challenges, attempt } = session;
  const race = challenges?.race;
  const rival = challenges?.rival.result;
  const replay = session.replay.value;
  if (replay)
    return watched.value?.replay === replay ? (
      <p class="caption">{t(watched.value.caption)}</p>
    ) : null;
  if (!challenges || !race || !rival || session.result) return null;
  const result = standingText(challenges.contest.measure, rival);
  return (
    <div class="rival">
      <p>
        <b data-stat="to-beat">{t(say('challenge.toBeat', { result }))}</b>
        {attempt.rival?.isHelped && <small>{t(say('challenge.withHelp'))}</small>}
      </p>
      <div>
        <Lane
          stat="rival"
          name={rivalName(attempt)}
          face={attempt.rival?.face}
          progress={race.rival}
        />
        {race.own !== undefined && (
          <Lane
            stat="own"
            name={say('challenge.you')}
            face={settings.value.face}
            progress={race.own}
          />
        )}
      </div>
    </div>
  );
}
