import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../core/language/phrase';
import { SHEET_UNITS } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { openDialog } from '../../../ui/dialog';
import { Stars } from '../../../ui/stars';
import { paintThing } from '../art/things';
import type { JourneyMode } from '../modes/journey';
import { LANDS, STAGES, type Land } from '../rules/journey/lands';
import './journey.css';

const EMBLEMS: Record<Land, string> = {
  keys: 'a',
  gates: '>',
  ice: '~',
  bridges: '+',
  portals: '1',
  dark: 'L',
  guard: 'G',
  all: 'A',
};

function Emblem({ land }: { land: Land }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (brush) paintThing(brush, EMBLEMS[land], palette.value);
  }, []);
  return <canvas ref={canvas} width={SHEET_UNITS} height={SHEET_UNITS} aria-hidden="true" />;
}

/** A road that winds through the lands. */
function JourneyMap({ mode }: { mode: JourneyMode }) {
  const here = useRef<HTMLButtonElement>(null);
  // After the dialog has opened.
  useLayoutEffect(
    () => void requestAnimationFrame(() => here.current?.scrollIntoView({ block: 'center' })),
    [],
  );
  return (
    <div class="journey-map">
      {LANDS.map((land) => (
        <section key={land}>
          <h3>
            <Emblem land={land} />
            {t(say(`maze.land.${land}`))}
          </h3>
          <div>
            {STAGES.filter((stage) => stage.land === land).map(({ id, number }) => {
              const stars = mode.progress.value[id]?.stars ?? 0;
              const isHere = id === mode.session.state.id;
              return (
                <button
                  key={id}
                  ref={isHere ? here : undefined}
                  type="button"
                  class={stars > 0 ? 'done' : undefined}
                  aria-current={isHere}
                  aria-label={t(say('maze.stageStars', { number, stars }))}
                  onClick={() => void mode.session.beginFresh({}, number)}
                >
                  <b>{number}</b>
                  <Stars stars={stars} />
                </button>
              );
            })}
          </div>
        </section>
      ))}
    </div>
  );
}

export const showMap = (mode: JourneyMode) =>
  openDialog(say('maze.map'), () => <JourneyMap mode={mode} />);
