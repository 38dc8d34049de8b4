import { WALK } from '../support/boards';
import { cdp, goTo, key, visit } from '../support/play';
import { storeElsewhere } from '../support/storage';
import { enter, MODES } from '../support/tour';

const SETTINGS = { theme: 'light', language: 'en', muted: true };

const STILL = {
  'balls-view': { look: 'pictures', trails: false, arrows: false, slow: false, paused: true },
  'balls-pace:gas': { slow: false, paused: true },
  'balls-classic-setup': { speed: 200, showBoxes: false, paused: true },
};

/** Runs `check` on the menu, in its dialogs, in every mode, and in each game's help. */
function tour(check, prepare = () => {}) {
  visit('', {
    ...STILL,
    'maze-walk': WALK,
    'billiards-free:set-aside:1700000000000': '{',
    settings: SETTINGS,
  });
  prepare();
  cy.get('.next-look');
  check('menu');
  for (const index of [0, 1, 2, 3, 4]) {
    cy.get('.menu button').eq(index).realClick();
    cy.get('dialog :is(.button, select, img, canvas)');
    check(`menu dialog ${index}`);
    key.press('Escape');
  }
  goTo('#/classroom');
  cy.get('.classroom img');
  check('classroom');
  for (const [game, modes] of Object.entries(MODES)) {
    for (const mode of modes) {
      enter(game, mode);
      check(`${game} ${mode}`, true);
    }
    enter(game, modes[0]);
    key.press('?');
    cy.get('dialog .keys');
    check(`${game} help`);
    key.press('Escape');
    cy.get('.mode-switch').realClick();
    cy.get('.mode-choice img');
    check(`${game} modes`);
  }
  enter('maze', 'walk');
  key.press('ArrowRight', 'ArrowRight');
  cy.get('.steps button:enabled').should('have.css', 'opacity', '1');
  check('result');
  cy.get('.extras button').eq(-2).realClick();
  cy.get('.copyable');
  check('challenge');
}

/** Changes a setting as another tab would, so that the page stays where it is. */
function switchTo(changes, selector) {
  storeElsewhere('settings', { ...SETTINGS, ...changes });
  cy.get(selector);
}

/** Runs `check` with each of the values in turn. The next round begins with the one that came last. */
function inEach(values, choose, check) {
  let order = values;
  return (place) => {
    order.forEach((value, index) => {
      if (index > 0) choose(value);
      check(`${place}, ${value}`, index === 0);
    });
    order = [...order].reverse();
  };
}

function addAxe() {
  cy.document().then(
    (page) =>
      void page.head.append(Object.assign(page.createElement('script'), { src: '/axe.min.js' })),
  );
  cy.window().its('axe');
}

/** A theme changes nothing but colours, so the second one is held to the rules on colour alone. */
function audit(place, isFirstTheme) {
  cy.window().then({ timeout: 60_000 }, async (page) => {
    // A colour that is still fading to the other theme's would be judged half way.
    for (const animation of page.document.getAnimations())
      if (animation instanceof page.CSSTransition) animation.finish();
    const { violations } = await page.axe.run({
      preload: false,
      resultTypes: ['violations'],
      ...(!isFirstTheme && { runOnly: ['color-contrast', 'link-in-text-block'] }),
    });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
    expect(found.join('; '), place).to.equal('');
  });
}

function isCut(element) {
  const { left, right, width } = element.getBoundingClientRect();
  const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
  return width > 1 && (left < -1 || right > 321 || overflows);
}

const expectWhole = (place) =>
  cy.document().should((page) => {
    const cut = [
      ...page.querySelectorAll('h1, h2, p, li, dd, a, button, label, .stat, .game-link *'),
    ].filter((element) => !element.closest('.unseen') && isCut(element));
    expect(cut.map(({ textContent }) => textContent).join('; '), place).to.equal('');
  });

describe('for everyone', () => {
  it('axe finds nothing in either theme', () => {
    const choose = (theme) => switchTo({ theme }, `html[data-theme=${theme}]`);
    tour(inEach(['light', 'dark'], choose, audit), addAxe);
  });

  it(
    'nothing is cut off at 320 px in any language',
    { viewportWidth: 320, viewportHeight: 568 },
    () => {
      const choose = (language) => switchTo({ language }, `html[lang=${language}]`);
      const expectWholeInEach = inEach(['en', 'hu', 'sk', 'tr'], choose, expectWhole);
      tour((place, hasOptions) => {
        if (hasOptions) {
          cy.get('.actions button')
            .last()
            .then(([options]) => options.click());
          cy.get('dialog');
        }
        expectWholeInEach(place);
      });
    },
  );

  it('names keys as this keyboard and language do', () => {
    visit('tetris', { settings: { theme: 'light', language: 'hu', muted: true } });
    cdp('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyZ', key: 'y' });
    cy.get('.actions button').last().realClick();
    cy.get('.panel > .button').realClick();
    cy.get('[data-action=drop] button').should('have.text', 'Szóköz');
    cy.get('[data-action] button').should((keys) =>
      expect([...keys].map(({ textContent }) => textContent))
        .to.include('Y')
        .and.not.include('Z'),
    );
  });
});
