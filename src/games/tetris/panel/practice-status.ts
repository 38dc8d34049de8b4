import { joined, say, sentences, type Phrase } from '../../../core/language/phrase';
import { tip, type Notice } from '../../../ui/notice';
import type { ResultDetails } from '../../../ui/panel';
import type { PracticeMode } from '../modes/practice';
import type { Plan } from '../rules/computer/search';
import type { Route } from '../rules/pieces/routes';
import { isFault } from '../rules/practice/finesse';
import { setUpNamed, type SetUpId } from '../rules/practice/set-ups';
import { controlsTip } from './handling';

function routeText({ keys, holds }: Route & Partial<Plan>): Phrase {
  const steps = [...(holds ? ['hold' as const] : []), ...keys, 'drop' as const];
  return joined(
    steps.map((step) => say(`tetris.way.${step}`)),
    ', ',
  );
}

function goalOf(id: SetUpId): Phrase {
  const { kind, count } = setUpNamed(id).goal;
  if (kind === 'perfect' || kind === 'plain') return say(`tetris.aim.${kind}`);
  return say(`tetris.aim.${kind}`, { count });
}

export function status(mode: PracticeMode): Notice {
  const { session, field } = mode;
  const { setUp } = session.game.setup;
  const advice = mode.advice.value;
  const finesse = mode.finesse.value;
  const again = { label: say('common.retry'), run: () => mode.startAgain() };
  if (session.replay.value) return tip(say('common.watching'));
  if (session.isOver) {
    const label = say(mode.setUpAfter(session.game.setup) ? 'common.next' : 'tetris.practice.free');
    return {
      kind: 'win',
      text: say('tetris.practice.solved'),
      action: { label, run: () => session.proceed() },
    };
  }
  if (mode.tool.value === 'paint') return tip(say('tetris.practice.tipPaint'));
  if (!field.falling) {
    const text = say(
      field.phase === 'lost' ? 'tetris.practice.noRoom' : 'tetris.practice.noPieces',
    );
    return { kind: 'info', text, action: again };
  }
  if (advice?.plan)
    return {
      kind: 'info',
      text: say('tetris.practice.advice', { way: routeText(advice.plan) }),
      action: { label: say('tetris.practice.follow'), run: () => mode.followAdvice() },
    };
  if (advice) return { kind: 'info', text: say('tetris.practice.noWay'), action: again };
  if (finesse && isFault(finesse)) {
    const { used, fewest, isRetry } = finesse;
    const text = say('tetris.practice.fault', {
      used,
      count: fewest.keys.length,
      way: routeText(fewest),
    });
    return { kind: 'info', text: isRetry ? sentences(text, say('tetris.practice.again')) : text };
  }
  if (setUp) return tip(sentences(goalOf(setUp), say(`tetris.clue.${setUp}`)));
  // The coach's remarks come and go with each piece, so their room is kept, or the well would keep changing size.
  const steering = controlsTip(mode.controls, mode.position.placed);
  if (finesse) return tip(say('tetris.practice.clean'));
  return mode.coaching.value.finesse === 'off' ? steering : tip(steering.text);
}

export function result(mode: PracticeMode): ResultDetails {
  const { game, attempt } = mode.session;
  const { help } = attempt;
  const stars = mode.campaign.starsFor(game, attempt);
  return {
    title: say('tetris.practice.solved'),
    stars,
    remarks: stars === 3 ? [] : [say(help ? 'tetris.practice.helped' : 'tetris.practice.wasteful')],
    otherStep: { label: say('common.retry'), run: () => mode.startAgain() },
  };
}
