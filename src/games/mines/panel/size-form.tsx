import { useSignal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { SizeFields } from '../../../ui/size-fields';
import { Form, Row } from '../../../ui/layout';
import { NumberField } from '../../../ui/number-field';
import { SIDE } from '../rules/board/board';
import type { BoardSize } from '../rules/modern/levels';

/** The form keeps the size to itself until it is submitted, so that cancelling changes no setting. */
export function SizeForm({
  first,
  onStart,
}: {
  first: BoardSize;
  onStart: (size: BoardSize) => unknown;
}) {
  const size = useSignal(first);
  const { width, height } = size.value;
  const mines = Math.min(size.value.mines, width * height - 1);
  const change = (changes: Partial<BoardSize>) => (size.value = { ...size.value, ...changes });
  return (
    <Form onSubmit={() => void onStart({ width, height, mines })}>
      <Row>
        <SizeFields value={size.value} range={SIDE} onChange={change} />
        <NumberField
          label={say('mines.mines')}
          range={{ min: 1, max: width * height - 1 }}
          value={mines}
          onChange={(value) => change({ mines: value })}
        />
      </Row>
      <Button label={say('common.start')} primary />
    </Form>
  );
}
