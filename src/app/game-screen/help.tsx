import { useEffect, useRef } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { reducedMotion } from '../../platform/device';
import { isEmbedded } from '../../platform/embed';
import { keyName, t } from '../../platform/language';
import { PREVIEW } from '../../platform/preview';
import { palette } from '../../platform/theme';
import { openDialog } from '../../ui/dialog';
import { Section } from '../../ui/layout';
import type { HelpPage } from '../../ui/panel';
import { wayBack } from '../route';
import { useLoaded } from '../use-loaded';
import './help.css';

function Illustration({ game }: { game: GameEntry }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const preview = useLoaded(() => game.preview()).value?.preview;
  const scale = 1.5 * devicePixelRatio;
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush || !preview) return;
    let frame = requestAnimationFrame(function paint(time) {
      brush.reset();
      brush.scale(scale, scale);
      preview(brush, reducedMotion.value ? 4.2 : time / 1000, palette.value);
      if (!reducedMotion.value) frame = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(frame);
  }, [preview]);
  return (
    <canvas
      ref={canvas}
      class="illustration"
      width={PREVIEW.width * scale}
      height={PREVIEW.height * scale}
      aria-hidden="true"
    />
  );
}

/** `escape` says what Esc does. */
export function openHelp(game: GameEntry, help: HelpPage, escape = wayBack.value.label): void {
  const allKeys: HelpPage['keys'] = [...help.keys, ['?', say('app.howToPlay')]];
  if (!isEmbedded) allKeys.push(['Esc', escape]);
  openDialog(say('app.howToPlay'), () => (
    <>
      <Illustration game={game} />
      <ol class="rules">
        {help.rules.map((rule, index) => (
          <li key={index}>{t(rule)}</li>
        ))}
      </ol>
      <Section title={say('app.keys')}>
        <dl class="keys">
          {allKeys.map(([keys, does]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{keyName(key)}</kbd>
                ))}
              </dt>
              <dd>{t(does)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  ));
}
