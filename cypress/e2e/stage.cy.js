import { cell, DEALT } from '../support/boards';
import {
  arrive,
  button,
  click,
  goTo,
  key,
  mouse,
  reload,
  stat,
  status,
  touch,
  view,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const LAPTOP = { viewportWidth: 1366, viewportHeight: 768 };
const TALL_PHONE = { viewportWidth: 390, viewportHeight: 844 };

const FIRST_MOVE = {
  mines: ['ArrowRight', 'Space'],
  tetris: ['Enter'],
  billiards: [...Array(9).fill('ArrowLeft'), 'Enter'],
  maze: ['ArrowRight', 'ArrowDown'],
  balls: ['ArrowLeft', 'Space'],
};

const boxOf = (elements) => elements[0].getBoundingClientRect();

describe('the stage', () => {
  for (const [device, size] of Object.entries({ laptop: LAPTOP, phone: TALL_PHONE }))
    it(`gives each game four fifths of a ${device}'s height, with its score in sight`, size, () => {
      visit('');
      if (size === TALL_PHONE) cy.get('h1').realTouch();
      for (const [game, keys] of Object.entries(FIRST_MOVE)) {
        goTo(`#/${game}`);
        arrive(game);
        key.press(...keys);
        cy.get('.bar .setup, .field-area > .card, .panel').should('not.exist');
        cy.get('.surface canvas').should((canvas) => {
          expect(boxOf(canvas).height / size.viewportHeight, game).to.be.at.least(0.8);
          expect(boxOf(canvas).width / size.viewportWidth, game).to.be.above(0.99);
        });
        cy.get('.score [data-stat]').first().should('be.visible');
      }
    });

  it('folds the choices away, and keeps the board still under the mouse', LAPTOP, () => {
    visit('mines', { 'mines-game': DEALT });
    cy.get('.bar').should('contain', 'Intermediate');
    cy.contains('label', 'Flag').should('not.exist');
    view().then((before) => {
      mouse.click(cell(1, 1));
      cy.get('.bar').should('not.contain', 'Intermediate');
      view().should('deep.equal', before);
    });
    click('Choose another game');
    click('Intermediate');
    stat('mines').should('have.text', '40');
    click('Options');
    cy.get('.panel');
    goTo('#/balls?mode=gas');
    arrive('balls');
    cy.get('.panel');
    goTo('#/maze');
    arrive('maze');
    button('Options').should('have.attr', 'aria-pressed', 'false');
  });

  it(
    'keeps the score of a daily in its row on the smallest phone',
    { viewportWidth: 320, viewportHeight: 568 },
    () => {
      visit('maze?mode=walk&daily', { settings: { theme: 'light', language: 'hu', muted: true } });
      cy.get('.bar [data-daily]');
      key.press('ArrowRight', 'ArrowDown');
      cy.get('.bar').then((bar) =>
        stat('time').should((time) => {
          expect(boxOf(time).bottom).to.be.at.most(boxOf(bar).bottom);
          expect(boxOf(time).right).to.be.at.most(320);
        }),
      );
    },
  );

  it('drops a tip for good once the player has done the thing', TALL_PHONE, () => {
    visit('mines', { 'mines-game': DEALT });
    touch.tap(cell(1, 1));
    cy.get('.status-line').should('not.have.class', 'unseen').and('contain', 'Hold to flag');
    cy.contains('label', 'Flag').realTouch();
    touch.tap(cell(0, 0));
    cy.get('.status-line').should('have.class', 'unseen');
    touch.tap(cell(0, 0));
    stat('mines').should('have.text', '2');
    expectStored('settings', ({ learned }) => expect(learned).to.deep.equal(['mines.flag']));
    reload('mines');
    click('Resume');
    status().should('contain', 'flag');
    cy.get('.status-line').should('have.class', 'unseen');
  });
});
