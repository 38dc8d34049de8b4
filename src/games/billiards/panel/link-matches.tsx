import { joined, say, type Text } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import type { MatchMode } from '../modes/match';
import type { LinkMatch } from '../rules/match/link-match';
import { otherSide, sunkOf, winnerOf, type Match } from '../rules/match/match';
import { MATCH_TABLES } from '../rules/match/tables';
import './billiards.css';
import { Thumbnail } from './thumbnail';

export const friendOf = (stored?: LinkMatch): Text =>
  stored?.name.trim() ? stored.name : say('challenge.friend');

function Entry({ mode, stored, match }: { mode: MatchMode; stored: LinkMatch; match: Match }) {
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
        aria-current={stored.id === mode.setup.link?.id}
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

async function showList(mode: MatchMode): Promise<void> {
  const { links } = mode;
  const entries = await links.list();
  if (!entries) return;
  // A match may be deleted while the list is open.
  const isListed = ({ id }: LinkMatch) => links.all.some((each) => each.id === id);
  openDialog(say('billiards.link.all'), () => (
    <>
      {entries
        .filter(({ stored }) => isListed(stored))
        .map(({ stored, match }) => (
          <Entry key={stored.id} mode={mode} stored={stored} match={match} />
        ))}
    </>
  ));
}

/** The buttons under the table. They appear once the player has a match by link. */
export function LinkDock({ mode }: { mode: MatchMode }) {
  const { links, setup } = mode;
  if (links.all.length === 0 && !setup.link) return null;
  const canSend = links.hasTurnToSend && !mode.play.isRolling.value;
  return (
    <div class="dock">
      <Button
        label={say('billiards.link.count', { count: links.all.length })}
        icon="link"
        disabled={links.all.length === 0}
        onClick={() => void showList(mode)}
      />
      {setup.link && (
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
