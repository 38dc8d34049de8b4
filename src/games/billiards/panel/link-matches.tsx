import { joined, say, type Text } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import type { MatchMode } from '../modes/match';
import { replayed, type LinkMatch } from '../rules/match/link-match';
import { otherSide, sunkOf, winnerOf } from '../rules/match/match';
import { MATCH_TABLES } from '../rules/match/match-tables';
import './billiards.css';
import { Thumbnail } from './thumbnail';

export const friendOf = (stored?: LinkMatch): Text =>
  stored?.name.trim() ? stored.name : say('challenge.friend');

function Entry({ mode, stored }: { mode: MatchMode; stored: LinkMatch }) {
  const { match } = replayed(stored);
  const isOwnTurn = match.turn === stored.side;
  const score = [stored.side, otherSide(stored.side)]
    .map((side) => sunkOf(match.positions, side))
    .join(' : ');
  const state = winnerOf(match) ? 'over' : isOwnTurn ? 'yours' : 'theirs';
  return (
    <div class="link-match">
      <button
        type="button"
        class="button"
        aria-current={stored.id === mode.session.state.link?.id}
        onClick={() => void mode.links.show(stored)}
      >
        <Thumbnail {...MATCH_TABLES[stored.table]} turtles={match.positions} />
        <span>
          <bdi>{t(friendOf(stored))}</bdi> {score}
          <small>{t(say(`billiards.link.state.${state}`, { shots: stored.strokes.length }))}</small>
        </span>
      </button>
      <IconButton
        label={joined([say('billiards.link.remove'), friendOf(stored), score], ', ')}
        icon="trash"
        onClick={() => void mode.links.remove(stored)}
      />
    </div>
  );
}

/** There is nothing under the table until a match by link has begun. */
export function LinkDock({ mode }: { mode: MatchMode }) {
  const { links, session } = mode;
  if (links.all.length === 0 && !session.state.link) return null;
  const showAll = () =>
    openDialog(say('billiards.link.all'), () => (
      <>
        {links.all.map((stored) => (
          <Entry key={stored.id} mode={mode} stored={stored} />
        ))}
      </>
    ));
  const canSend = links.hasTurnToSend && !mode.play.isRolling.value;
  return (
    <div class="dock">
      <Button
        label={say('billiards.link.count', { count: links.all.length })}
        icon="link"
        disabled={links.all.length === 0}
        onClick={showAll}
      />
      {session.state.link && (
        <Button
          label={say('billiards.link.send')}
          icon="send"
          primary={canSend}
          disabled={!canSend}
          onClick={() => links.send()}
        />
      )}
    </div>
  );
}
