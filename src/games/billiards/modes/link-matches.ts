import { say } from '../../../core/language/phrase';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/files';
import type { Playback } from '../../../session/replay/playback';
import type { Session } from '../../../session/legacy/session';
import { replayed, strokesOf, withTurn, type LinkMatch } from '../rules/match/link-match';
import { winnerOf } from '../rules/match/match';
import { linkMatchesFormat, turnFormat, type MatchGame } from '../rules/match/formats';
import { replayOf, type ShotReplay } from './playable';

const GIVE_UP = { text: say('challenge.confirm'), agree: say('challenge.open') };

const gameOf = (stored: LinkMatch): MatchGame => ({
  ...replayed(stored).match,
  opponent: 'link',
  link: { id: stored.id, side: stored.side },
});

function entryOf(match: MatchGame, name: string): LinkMatch | undefined {
  const { link, table, rack } = match;
  return link && { ...link, table, rack, name, strokes: strokesOf(match) };
}

/** The matches that are played by link. The session shows one of them at a time, and all are kept here. */
export class LinkMatches {
  private readonly stored;
  private catchUp?: Playback<ShotReplay>;

  constructor(
    private readonly host: Host,
    private readonly session: Session<MatchGame, ShotReplay>,
  ) {
    this.stored = host.stored(linkMatchesFormat, () => ({}));
  }

  /** The latest first, since an id begins with the time of its making. */
  get all(): LinkMatch[] {
    return Object.values(this.stored.value)
      .flatMap((each) => each ?? [])
      .sort((a, b) => b.id.localeCompare(a.id));
  }

  /** The match on show. A backup may have brought it without the list. */
  get current(): LinkMatch | undefined {
    const { state } = this.session;
    return this.stored.value[state.link?.id ?? ''] ?? entryOf(state, '');
  }

  /** Whether the friend's shots are being shown. */
  get isCatchingUp(): boolean {
    const replay = this.session.replay.value;
    return replay !== undefined && replay === this.catchUp;
  }

  /** Whether the player's turn is over, and the friend has not answered it. */
  get hasTurnToSend(): boolean {
    const { link, turn, turns } = this.session.state;
    if (!link || turns.length === 0) return false;
    // A shot that sinks the other side's last turtle passes the turn, and so ends the match.
    const winner = winnerOf(this.session.state);
    return winner ? this.lastSide === link.side : turn !== link.side;
  }

  private get lastSide() {
    return this.current && replayed(this.current).sides.at(-1);
  }

  /** Whether a listed match is on show, and this is a different match by link. Each friend's link may have a tab of its own. */
  isAnotherMatch({ link }: MatchGame): boolean {
    const shown = this.session.state.link?.id;
    return shown !== undefined && shown in this.stored.value && !!link && link.id !== shown;
  }

  note(match: MatchGame): void {
    const entry = entryOf(match, this.current?.name ?? '');
    if (entry) this.stored.patch({ [entry.id]: entry });
  }

  /** A backup or another window may be further on than the match on show. */
  followStore = () =>
    follow(
      () => this.current,
      (stored) => {
        if (!stored || stored.strokes.length <= this.session.state.turns.length) return;
        this.session.swap(gameOf(stored));
        this.session.refresh();
      },
    );

  send(): void {
    const { current } = this;
    if (!current) return;
    this.host.sendLink(say('billiards.link.send'), say('billiards.link.message'), (name) => ({
      name: 'turn.json',
      content: turnFormat.encode({ ...current, name }),
      about: say('billiards.link.about'),
    }));
  }

  /** The turn is kept even if the player would rather finish another match first. */
  async open(file: OpenedFile): Promise<void> {
    const link = turnFormat.decode(file.text());
    const match = withTurn(this.stored.value[link.id], link);
    // In this order, or `followStore` would skip to the end of the turn.
    const showing = this.show(match);
    this.stored.patch({ [match.id]: match });
    await showing;
  }

  /** Brings a match on, with the friend's last turn played out on it. */
  async show(stored: LinkMatch): Promise<void> {
    const { session } = this;
    const game = gameOf(stored);
    const { sides } = replayed(stored);
    if (!(await session.begin(game, { kind: 'link' }, { question: GIVE_UP }))) return;
    const turns = game.turns.slice(sides.lastIndexOf(stored.side) + 1);
    if (turns.length > 0) {
      session.watch(replayOf({ ...game, turns }).subject, Infinity);
      this.catchUp = session.replay.value;
    }
    session.refresh();
  }

  async remove({ id }: LinkMatch): Promise<void> {
    const question = {
      text: say('billiards.link.confirmRemove'),
      agree: say('billiards.link.remove'),
    };
    if (!(await this.host.ask(question))) return;
    this.stored.value = Object.fromEntries(
      Object.entries(this.stored.value).filter(([key]) => key !== id),
    );
    if (this.session.state.link?.id === id) await this.session.beginFresh();
  }
}
