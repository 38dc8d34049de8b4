import { computed } from '@preact/signals';
import { say } from '../../../core/phrase';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { closeDialog } from '../../../ui/dialog';
import { tell } from '../../../ui/notice';
import { progressFormat, puzzleFormat } from '../rules/formats';
import { puzzleOf, PUZZLES, type Puzzle } from '../rules/puzzles';
import { afterShot, newRound, puzzlePhase, shotsTaken, starsFor, undone } from '../rules/round';
import { TurnPlay } from './playable';

const gameOn = ({ id, layout }: Puzzle) => ({ ...newRound(layout), id, helped: false });

export class PuzzleSession {
  readonly progress = new StoredSignal(progressFormat, () => ({}));
  readonly game = new StoredSignal(puzzleFormat, () => gameOn(PUZZLES[0]));
  readonly index = computed(() =>
    Math.max(
      0,
      PUZZLES.findIndex(({ id }) => id === this.game.value.id.split('/')[0]),
    ),
  );
  readonly play = new TurnPlay(this.game, {
    play: (game, shot) => this.recorded({ ...game, ...afterShot(game, shot) }),
    mayShoot: () => true,
    onRest: (game) => {
      if (puzzlePhase(game) !== 'playing')
        playSound(puzzlePhase(game) === 'solved' ? 'win' : 'lose');
    },
  });
  /** The result waits until the last turtle has come to rest. */
  readonly phase = computed(() =>
    this.play.isRolling.value ? 'playing' : puzzlePhase(this.game.value),
  );

  constructor() {
    this.game.onForeignChange(() => this.play.showRest());
  }

  get puzzle(): Puzzle {
    return puzzleOf(this.game.value.id);
  }

  open(puzzle: Puzzle): void {
    closeDialog();
    this.play.set(gameOn(puzzle));
    playSound('pop');
  }

  /** A daily table is a mirrored one, whose id names the mirror. */
  get isDaily(): boolean {
    return this.game.value.id.includes('/');
  }

  /** After a daily table, the player goes back to their own place. */
  next(): void {
    const unsolved = this.isDaily ? PUZZLES.find(({ id }) => !this.progress.value[id]) : undefined;
    this.open(unsolved ?? PUZZLES[(this.index.value + 1) % PUZZLES.length]);
  }

  undo(): void {
    this.play.set({ ...this.game.value, ...undone(this.game.value) });
    playSound('unpop');
  }

  /** The stored solution's next shot. It holds only from where that solution left the turtles. */
  hint(): void {
    const { turns } = this.game.value;
    const { solution } = this.puzzle;
    const shot = solution.at(turns.length);
    const isOnTrack = turns.every(
      (turn, index) =>
        turn.shot.vx === solution.at(index)?.vx && turn.shot.vy === solution.at(index)?.vy,
    );
    if (this.play.isRolling.value || this.phase.value === 'solved') return;
    if (!shot || !isOnTrack) {
      const fromStart = () => {
        this.open(this.puzzle);
        this.hint();
      };
      return tell(say('billiards.hintFromStart'), {
        label: say('billiards.retry'),
        run: fromStart,
      });
    }
    const playIt = () => {
      this.game.patch({ helped: true });
      this.play.shoot(shot);
    };
    this.play.shownShot.value = shot;
    tell(say('billiards.followHint'), { label: say('billiards.playIt'), run: playIt });
  }

  private recorded<Game extends typeof this.game.value>(game: Game): Game {
    if (puzzlePhase(game) !== 'solved') return game;
    const { shots = Infinity, stars = 0 } = this.progress.value[game.id] ?? {};
    const taken = shotsTaken(game);
    this.progress.patch({
      [game.id]: {
        shots: Math.min(shots, taken),
        stars: Math.max(stars, starsFor(taken, this.puzzle.par, game.helped)),
      },
    });
    return game;
  }
}
