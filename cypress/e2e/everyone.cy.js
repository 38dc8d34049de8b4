import { WALK } from '../support/boards';
import { arrive, cdp, goTo, key, visit, ON_CANVAS } from '../support/play';

const MODES = Cypress.env('games');

const STILL = {
  'balls-view': { look: 'pictures', trails: false, arrows: false, slow: false, paused: true },
  'balls-pace:gas': { slow: false, paused: true },
  'balls-classic-setup': { speed: 200, showBoxes: false, paused: true },
};

/** Runs `check` on the menu, in its dialogs, in every mode, and in each game's help. */
function tour(settings, check, prepare = () => {}) {
  visit('', {
    ...STILL,
    'maze-walk': WALK,
    'billiards-free:set-aside:1700000000000': '{',
    settings: { theme: 'light', language: 'en', muted: true, ...settings },
  });
  prepare();
  check('menu');
  for (const index of [0, 1, 2, 3, 4]) {
    cy.get('.menu button').eq(index).realClick();
    cy.get('dialog :is(.button, select, img)');
    check(`menu dialog ${index}`);
    key.press('Escape');
  }
  for (const [game, modes] of Object.entries(MODES)) {
    for (const mode of modes) {
      goTo(`#/${game}?mode=${mode}`);
      cy.get(`[data-game=${game}][data-mode=${mode}]`);
      arrive(game);
      check(`${game} ${mode}`, true);
    }
    goTo(`#/${game}`);
    cy.get(`[data-game=${game}][data-mode=${modes[0]}]`);
    arrive(game);
    key.press('?');
    cy.get('dialog .keys');
    check(`${game} help`);
    key.press('Escape');
    cy.get('.mode-switch').realClick();
    cy.get('.mode-choice img');
    check(`${game} modes`);
  }
  goTo('#/maze?mode=walk');
  cy.get('[data-mode=walk]');
  arrive('maze');
  key.press('ArrowRight', 'ArrowRight');
  cy.get('.steps button:enabled').should('have.css', 'opacity', '1');
  check('result');
  cy.get('.steps button').last().realClick();
  cy.get('.copyable');
  check('challenge');
}

describe('for everyone', ON_CANVAS, () => {
  for (const theme of ['light', 'dark']) {
    it(`axe finds nothing in the ${theme} theme`, () => {
      const addAxe = () => {
        cy.document().then(
          (page) =>
            void page.head.append(
              Object.assign(page.createElement('script'), { src: '/axe.min.js' }),
            ),
        );
        cy.window().its('axe');
      };
      const audit = (place) =>
        cy.window().then({ timeout: 60_000 }, async (page) => {
          const { violations } = await page.axe.run({ preload: false });
          expect(
            violations
              .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)
              .join('; '),
            place,
          ).to.equal('');
        });
      tour({ theme }, audit, addAxe);
    });
  }

  for (const language of ['en', 'hu', 'sk', 'tr']) {
    it(
      `nothing is cut off at 320 px in ${language}`,
      { viewportWidth: 320, viewportHeight: 568 },
      () => {
        const expectWhole = (place) =>
          cy.document().should((page) => {
            const isCut = (element) => {
              const { left, right, width } = element.getBoundingClientRect();
              return (
                width > 1 &&
                (left < -1 ||
                  right > 321 ||
                  (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1))
              );
            };
            const cut = [
              ...page.querySelectorAll('h1, h2, p, li, dd, a, button, label, .stat, .game-link *'),
            ].filter((element) => !element.closest('.unseen') && isCut(element));
            expect(cut.map(({ textContent }) => textContent).join('; '), place).to.equal('');
            expect(page.documentElement.lang).to.equal(language);
          });
        tour({ language }, (place, hasOptions) => {
          if (hasOptions)
            cy.get('.actions button')
              .last()
              .then(([options]) => options.click());
          if (hasOptions) cy.get('dialog');
          expectWhole(place);
        });
      },
    );
  }

  it('names keys as this keyboard and language do', () => {
    visit('tetris', { settings: { theme: 'light', language: 'hu', muted: true } });
    cdp('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyZ', key: 'y' });
    cy.get('.panel > .button').realClick();
    cy.get('[data-action=drop] button').should('have.text', 'Szóköz');
    cy.get('[data-action] button').should((keys) =>
      expect([...keys].map(({ textContent }) => textContent))
        .to.include('Y')
        .and.not.include('Z'),
    );
  });
});
