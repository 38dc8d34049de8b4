import type { Tool } from '../../../session/base-session';
import type { Host } from '../../../session/host';
import type { AnySession } from '../../../session/session';
import { FLAGGED, OPEN, targetsOf, type Field, type Move } from '../rules/board/field';
import { controlsFormat } from '../rules/formats';

const DEFAULTS = { hasQuestionMarks: false, numberFlags: false, tapFlags: false, holdTime: 380 };

/** A game stores `usual` unless its tool differs from the setting, so that a new setting reaches every other game. */
const STORED_TOOLS = ['usual', 'dig', 'flag'] as const;

type ToolName = 'dig' | 'flag';

/** What a tap does: the player's setting, unless the Dig and Flag switch overrides it for this game. */
class TapTool implements Tool<ToolName> {
  constructor(
    private readonly options: { value: { tapFlags: boolean } },
    private readonly stored?: Tool<(typeof STORED_TOOLS)[number]>,
  ) {}

  get value(): ToolName {
    const name = this.stored?.value ?? 'usual';
    return name === 'usual' ? this.usual : name;
  }

  set value(name: ToolName) {
    if (this.stored) this.stored.value = name === this.usual ? 'usual' : name;
  }

  private get usual(): ToolName {
    return this.options.value.tapFlags ? 'flag' : 'dig';
  }
}

/** How the player wants taps and clicks to work. The options are shared by every mode. */
export class Controls {
  readonly options = this.host.stored(controlsFormat, () => DEFAULTS);
  readonly tool: TapTool;

  /** Only a mode that has a Dig and Flag switch passes its session. */
  constructor(
    private readonly host: Host,
    session?: Pick<AnySession, 'tool'>,
  ) {
    this.tool = new TapTool(this.options, session?.tool(STORED_TOOLS));
  }

  setTapFlags(tapFlags: boolean): void {
    this.options.patch({ tapFlags });
    this.tool.value = tapFlags ? 'flag' : 'dig';
  }

  /** Turns a tap, a click or a key on a cell into the move that the options make of it. */
  meaningOf(field: Field, { kind, cell }: Move): Move {
    const { hasQuestionMarks, numberFlags } = this.options.value;
    const mark = field.marks[cell];
    if (kind === 'flag') {
      const isQuestion = field.questionMarks.has(cell) || (hasQuestionMarks && mark === FLAGGED);
      return { kind: isQuestion ? 'question' : 'flag', cell };
    }
    if (mark !== OPEN) return { kind, cell };
    const flagsAround = numberFlags && targetsOf(field, { kind: 'flagAround', cell }).length > 0;
    return { kind: flagsAround ? 'flagAround' : 'chord', cell };
  }
}
