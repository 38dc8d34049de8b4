import { say } from '../../../core/language/phrase';
import { together, type Unbind } from '../../../core/unbind';
import { resumed } from '../../../engine/play';
import type { OpenedFile } from '../../../session/files';
import { follow } from '../../../session/follow';
import type { BackgroundWork, Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import { linkMatchesFormat, matchFormat, turnFormat } from '../rules/match/formats';
import {
  hasEndedTurn,
  shootersIn,
  toLinkMatch,
  withTurn,
  type LinkMatch,
} from '../rules/match/link-match';
import { otherSide, type Match, type Side } from '../rules/match/match';
import { matchRules, type MatchGame, type MatchSetup } from '../rules/match/rules';
import type { Shot } from '../rules/physics/shot';
import type { BilliardsJobs } from './jobs';

const GIVE_UP = { text: say('challenge.confirm'), agree: say('challenge.open') };

/** Has the worker play a match's shots. Resolves to undefined if that is cancelled. */
async function gameOf(match: LinkMatch, work: BackgroundWork<BilliardsJobs>) {
  const text = await work.run('linkMatch', match);
  return text === undefined ? undefined : resumed(matchRules, matchFormat.decode(text));
}

/** Keeps all the matches that are played by link. The session holds the one on the screen. */
export class LinkMatches {
  /** For what the player is waiting for. */
  readonly work = this.host.newWork<BilliardsJobs>();
  /** For following the store, which must not cancel the opening of a link. */
  private readonly followingWork = this.host.newWork<BilliardsJobs>();
  private readonly stored = this.host.stored(linkMatchesFormat, () => ({}));

  constructor(
    private readonly host: Host,
    private readonly session: Session<MatchSetup, Match, Shot>,
  ) {}

  /** The newest comes first. An id begins with the time at which its match began. */
  get all(): LinkMatch[] {
    return Object.values(this.stored.value)
      .flatMap((each) => each ?? [])
      .sort((a, b) => b.id.localeCompare(a.id));
  }

  /** The match on the screen. It may be missing from the list, for example after a backup was imported. */
  get current(): LinkMatch | undefined {
    const { game } = this.session;
    return this.stored.value[game.setup.link?.id ?? ''] ?? toLinkMatch(game, '');
  }

  /** Whether the friend's latest shots are being shown. */
  get isCatchingUp(): boolean {
    return this.session.replay.value?.subject.isCatchUp === true;
  }

  /** Whether the player's turn is over, and the friend has not answered it. */
  get hasTurnToSend(): boolean {
    const { setup, state } = this.session.game;
    return setup.link !== undefined && hasEndedTurn(state, setup.link.side);
  }

  open(): Unbind {
    return together(
      follow(
        () => this.current,
        () => this.host.tryAsync(() => this.followStore()),
      ),
      () => this.work.cancel(),
      () => this.followingWork.cancel(),
    );
  }

  /** Whether this is a different match by link from the one on the screen. Each friend's link may have its own tab. */
  isAnotherMatch({ link }: MatchSetup): boolean {
    const shown = this.session.game.setup.link?.id;
    return shown !== undefined && shown in this.stored.value && !!link && link.id !== shown;
  }

  storeCurrent(): void {
    const match = toLinkMatch(this.session.game, this.current?.name ?? '');
    if (match) this.stored.patch({ [match.id]: match });
  }

  /** Every match with its present state. Resolves to undefined if the worker is cancelled or fails. */
  async list(): Promise<{ stored: LinkMatch; match: Match }[] | undefined> {
    const { all } = this;
    let states: Match[] | undefined;
    await this.host.tryAsync(async () => (states = await this.work.run('lastStates', all)));
    return states?.map((match, index) => ({ stored: all[index], match }));
  }

  send(): void {
    const { current } = this;
    if (!current) return;
    this.host.sendLink(say('billiards.link.send'), say('billiards.link.message'), (name) => ({
      name: 'turn.json',
      content: turnFormat.encode({ ...current, name }),
      about: say('billiards.link.about'),
    }));
  }

  /** Opens a friend's turn. It is kept in the list even if the player chooses to finish another match first. */
  async openTurn(file: OpenedFile): Promise<void> {
    const link = turnFormat.decode(file.text());
    const side = otherSide(link.side);
    const game = await gameOf({ ...link, side }, this.work);
    if (!game) return;
    const match = withTurn(this.stored.value[link.id], link, game.state);
    // The game is loaded before the list changes. Otherwise `followStore` would skip to the end of the turn.
    const loading = this.load(game, side);
    this.stored.patch({ [match.id]: match });
    await loading;
  }

  /** Puts a match from the list on the screen. */
  show(stored: LinkMatch): Promise<boolean> {
    return this.host.tryAsync(async () => {
      // Another tab may have added shots since the list was opened.
      const game = await gameOf(this.stored.value[stored.id] ?? stored, this.work);
      if (game) await this.load(game, stored.side);
    });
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
    if (this.session.game.setup.link?.id === id) await this.session.beginFresh();
  }

  /** The friend's shots since the player's last one are shown first. */
  private load(game: MatchGame, side: Side): Promise<boolean> {
    const catchUpFrom = shootersIn(game.state).lastIndexOf(side) + 1;
    return this.session.load(game, { kind: 'link' }, { question: GIVE_UP, catchUpFrom });
  }

  /** A backup or another tab may have more shots of the match on the screen. */
  private async followStore(): Promise<void> {
    const { current: stored, session } = this;
    const isAhead = (match: LinkMatch) => match.strokes.length > session.game.moves.length;
    if (!stored || !isAhead(stored)) return;
    const game = await gameOf(stored, this.followingWork);
    if (game && this.current === stored && isAhead(stored)) session.swap(game);
  }
}
