import type { Host } from '../../../session/host';
import type { Workspace } from '../../../session/workspace';
import { FLAGGED, isDoubted, OPEN, play, type Field, type Move } from '../rules/board/field';
import { controlsFormat } from '../rules/formats';

const USUAL = { hasQuestionMarks: false, numberFlags: false, tapFlags: false, holdTime: 380 };

/** A game stores its tool only where that differs from the setting, so that all other games follow the setting. */
const STORED_TOOLS = ['usual', 'dig', 'flag'] as const;

/** How the player likes taps and clicks to work, in every mode. A mode with a Dig and Flag switch passes its session. */
export function controlsOn(host: Host, session?: Pick<Workspace<unknown>, 'tool'>) {
  const options = host.stored(controlsFormat, () => USUAL);
  const usualTool = () => (options.value.tapFlags ? 'flag' : 'dig');
  const storedTool = session?.tool(STORED_TOOLS);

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
      get value(): 'dig' | 'flag' {
        const name = storedTool?.value ?? 'usual';
        return name === 'usual' ? usualTool() : name;
      },
      set value(name) {
        if (storedTool) storedTool.value = name === usualTool() ? 'usual' : name;
      },
    },
    setTapFlags(tapFlags: boolean): void {
      options.patch({ tapFlags });
      if (storedTool) storedTool.value = 'usual';
    },
  };
}

export type Controls = ReturnType<typeof controlsOn>;
