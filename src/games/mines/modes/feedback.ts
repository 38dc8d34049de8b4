import type { Host } from '../../../session/host';
import { comboPitch, Streak } from '../../../session/sounds';
import type { Cell } from '../rules/board/board';
import { countMarks, FLAGGED, OPEN, type Field } from '../rules/board/field';
import { floodTune } from './sounds';
import { describeChange } from './spoken';

/** A cell that is opened within this many milliseconds of the last one sounds a step higher. */
const STREAK_GAP = 1100;

/** Plays the sound of a move, and describes the move to a screen reader. */
export class MoveFeedback {
  private readonly streak = new Streak(STREAK_GAP);

  constructor(private readonly host: Host) {}

  report(before: Field, after: Field, cell: Cell): void {
    this.host.announce(describeChange(before, after, cell));
    // The session plays the sound of a win or a loss.
    if (after !== before && after.phase === 'playing') this.playSound(before, after);
  }

  private playSound(before: Field, after: Field): void {
    const { host } = this;
    const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
    if (opened === 0) {
      const hasNewFlag = countMarks(after, FLAGGED) > countMarks(before, FLAGGED);
      return host.playSound(hasNewFlag ? 'pop' : 'unpop');
    }
    const step = this.streak.next(host.now());
    // A flood's tune rises by itself, so it starts no more than three steps up.
    if (opened > 4) host.playSound(floodTune(opened), { pitch: comboPitch(Math.min(3, step)) });
    else host.playSound('tap', { pitch: comboPitch(step) });
  }
}
