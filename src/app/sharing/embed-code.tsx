import { useSignal } from '@preact/signals';
import { joined, say } from '../../core/language/phrase';
import { iframeCode } from '../../core/sharing/iframe-code';
import type { GameEntry, ModeEntry } from '../../games/entry';
import { t } from '../../platform/language';
import { Button } from '../../ui/buttons';
import { CopyButton, CopyText } from '../../ui/copy';
import { Note } from '../../ui/layout';

interface Props {
  link: string;
  game: GameEntry;
  mode: ModeEntry;
}

/** The code may unfold below the dialog's edge. */
const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** The `<iframe>` code for a link to a mode. */
export function EmbedCode({ link, game, mode }: Props) {
  const code = iframeCode(link, t(joined([game.title, mode.name], ': ')));
  return (
    <div class="stack" ref={reveal}>
      <Note text={say('embed.about')} />
      <CopyText name="iframe" text={code} label={say('embed.code')} />
      <CopyButton key={code} name="iframe" label={say('embed.copy')} />
    </div>
  );
}

export function FoldedEmbedCode(props: Props) {
  const isShown = useSignal(false);
  return (
    <>
      <Button
        label={say('embed.title')}
        pressed={isShown.value}
        onClick={() => (isShown.value = !isShown.value)}
      />
      {isShown.value && <EmbedCode {...props} />}
    </>
  );
}
