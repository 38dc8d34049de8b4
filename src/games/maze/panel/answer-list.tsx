import { say, type Phrase, type Text } from '../../../core/language/phrase';
import { visible } from '../../../core/text/invisible';
import { t } from '../../../platform/language';
import { Switch } from '../../../ui/fields';
import { Icon } from '../../../ui/icons';
import type { SIGNS } from '../rules/checking/verdict';
import './maze.css';
import './answers.css';

export interface AnswerLine {
  name: string;
  look: keyof typeof SIGNS;
  /** The verdict in a word, or the score. */
  result: Text;
  remark: Phrase;
}

const ICONS = { right: 'tick', unsure: 'help', wrong: 'close' } as const;

/** A button for each answer or student. The chosen one is shown in a picture beside the list. */
export function AnswerList(props: {
  lines: AnswerLine[];
  chosen: number;
  onChoose: (index: number) => void;
}) {
  return (
    <div class="answers">
      {props.lines.map(({ name, look, result, remark }, index) => (
        <button
          key={index}
          type="button"
          class={look}
          aria-pressed={index === props.chosen}
          onClick={() => props.onChoose(index)}
        >
          <Icon name={ICONS[look]} />
          <span>
            <b>
              <bdi>{visible(name)}</bdi>: {t(result)}
            </b>
            <small>{t(remark)}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

export const ShortestSwitch = ({ isOn }: { isOn: { value: boolean } }) => (
  <Switch
    label={say('maze.check.onlyShortest')}
    value={isOn.value}
    onChange={(on) => (isOn.value = on)}
  />
);
