import type { Host } from '../../../session/host';
import type { Workspace } from '../../../session/workspace';
import { FLAGGED, isDoubted, OPEN, play, type Field, type Move } from '../rules/field';
import { controlsFormat } from '../rules/formats';

const USUAL = { hasQuestionMarks: false, numberFlags: false, tapFlags: false, holdTime: 380 };

/** How the player likes taps and clicks to work, in every mode. */
export function controlsOn(host: Host, session: Pick<Workspace<unknown>, 'tool'>) {
  const options = host.stored(controlsFormat, () => USUAL);
  const tool = () => session.tool(options.value.tapFlags ? ['flag', 'dig'] : ['dig', 'flag']);

  /** What a tap, a click or a key on a cell means there. */
  function meaningOf(field: Field, { kind, cell }: Move): Move {
    const { hasQuestionMarks, numberFlags } = options.value;
    const mark = field.marks[cell];
    if (kind === 'flag')
      return {
        kind: isDoubted(field, cell) || (hasQuestionMarks && mark === FLAGGED) ? 'doubt' : kind,
        cell,
      };
    if (mark !== OPEN) return { kind, cell };
    const surround: Move = { kind: 'surround', cell };
    return numberFlags && play(field, surround) !== field ? surround : { kind: 'chord', cell };
  }

  return {
    options,
    meaningOf,
    tool: {
      get value() {
        return tool().value;
      },
      set value(name) {
        tool().value = name;
      },
    },
    setTapFlags(tapFlags: boolean): void {
      options.patch({ tapFlags });
      tool().value = tapFlags ? 'flag' : 'dig';
    },
  };
}

export type Controls = ReturnType<typeof controlsOn>;
