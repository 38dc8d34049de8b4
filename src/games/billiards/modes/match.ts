import { together, type Unbind } from '../../../core/unbind';
import { logOf } from '../../../engine/move-log';
import type { Opener } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/session';
import { LARGEST_FILE } from '../rules/classic/obd';
import { matchType } from '../rules/match/formats';
import { USUAL_VENUE, winnerOf, type Match, type Side, type Venue } from '../rules/match/match';
import type { MatchSetup, Opponent } from '../rules/match/rules';
import type { Shot } from '../rules/physics/shot';
import { ComputerPlayer } from './computer-player';
import { LinkMatches } from './link-matches';
import { TurnPlay } from './turn-play';

type Choices = Venue & { opponent: Opponent };

export class MatchMode implements Mode {
  readonly session: Session<MatchSetup, Match, Shot> = new Session(this.host, {
    type: matchType,
    fresh: (_level, previous) => {
      if (!previous) return this.setupFor({ ...USUAL_VENUE, opponent: 'weak' });
      // The loser breaks in the next match.
      return this.setupFor(previous.setup, winnerOf(previous.state) === 'blue' ? 'yellow' : 'blue');
    },
    // Leaving a match by link loses nothing, because it stays in the list of matches.
    hasWork: ({ setup, moves, state }) => moves.length > 0 && !winnerOf(state) && !setup.link,
    replayPace: 'byScene',
    isPlayingOut: () => this.play.isRolling.value,
    staysBeside: ({ setup }) => this.links.isAnotherMatch(setup),
    onReplaced: () => this.play.showAtRest(),
    stickers: ({ setup, state }, isFair) => ({
      'billiards-match': isFair && setup.opponent === 'strong' && winnerOf(state) === 'blue',
    }),
  });
  readonly links: LinkMatches = new LinkMatches(this.host, this.session);
  readonly play: TurnPlay<Match> = new TurnPlay<Match>(this.host, this.session, {
    roundOf: (match) => match,
    mayShoot: ({ coat }) => coat === 'green' && !this.session.isOver && this.isPlayersTurn,
    onShot: () => this.links.storeCurrent(),
  });
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.links.openTurn(file) };
  private readonly computer = new ComputerPlayer(this.host, this.play);

  constructor(private readonly host: Host) {}

  get setup(): MatchSetup {
    return this.session.game.setup;
  }

  private get isPlayersTurn(): boolean {
    const { turn, ownSide = turn } = this.session.state;
    return turn === ownSide;
  }

  open(): Unbind {
    const { session, play } = this;
    const isOpponentsTurn = () =>
      !this.isPlayersTurn && !play.isRolling.value && !session.replay.value && !session.isOver;
    return together(
      this.computer.follow(() => (isOpponentsTurn() ? session.game : undefined)),
      this.links.open(),
    );
  }

  /** After the break, a change begins a new match, so that nobody can switch to an easier opponent and keep the result. */
  choose(changes: Partial<Choices>): void {
    const setup = this.setupFor({ ...this.setup, ...changes });
    if (this.play.hasShots) void this.session.begin(setup, { kind: 'fresh' });
    else this.session.swap(logOf(setup));
  }

  /** The player who begins a match by link is always Blue, and breaks. */
  private setupFor({ table, rack, opponent }: Choices, first: Side = 'blue'): MatchSetup {
    if (opponent !== 'link') return { table, rack, first, opponent };
    const id = `${this.host.date()}${Math.abs(this.host.freshSeed()) % 1e9}`;
    return { table, rack, first: 'blue', opponent, link: { id, side: 'blue' } };
  }
}
