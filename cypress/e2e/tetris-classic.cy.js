import {
  arrive,
  button,
  click,
  expectView,
  fill,
  hideTab,
  key,
  PHONE,
  reload,
  result,
  spoken,
  stat,
  status,
  touch,
  visit,
} from '../support/play';

const rules = {
  width: 4,
  height: 6,
  hiddenRows: 0,
  pieces: 'dominoes',
  entry: 'anywhere',
  kicks: false,
  gravity: [600_000],
  fastDelay: 5,
  clearDelay: 0,
  nextPieces: 0,
  hold: false,
  ghost: false,
  scoring: 'rows',
};
const square = (x) => ['square', 1, 0, x];
const pieces = [
  ['domino', 2, 1, 1],
  ['domino', 3, 0, 1],
  square(0),
  square(0),
  square(0),
  square(0),
];

const start = () =>
  visit('tetris?mode=classic', {
    'tetris-classic-setup': {
      width: 4,
      height: 6,
      normalDelay: 500,
      fastDelay: 50,
      textSkin: false,
    },
    'tetris-game:classic': { rules, time: 0, pieces, gaps: [], random: [1, 2, 3, 4], inputs: [] },
  });
const expectPiece = (wanted) => expectView(({ piece }) => expect(piece).to.include(wanted));

function awaitCountdown() {
  cy.get('.countdown');
  cy.get('.countdown').should('not.exist');
}

function playToTheEnd(press) {
  awaitCountdown();
  press('turn');
  press('left');
  expectPiece({ x: 0, y: 0, turn: 2 });
  press('fast');
  expectPiece({ colour: 3 });
  press('right');
  press('fast');
  stat('rows').should('have.text', '1');
  for (const score of [115, 120, 125]) {
    press('fast');
    stat('score').should('have.text', String(score));
  }
  result().should('contain', 'MAS SMOLU');
  status().should('contain', 'MAS SMOLU');
}

describe('Domino Tetris, Classic', () => {
  it('is played to MAS SMOLU by keys, and keeps the best score', () => {
    start();
    cy.get('.play').should('have.css', 'background-color', 'rgb(201, 202, 205)');
    key.press('Enter');
    playToTheEnd((action) =>
      key.press({ turn: 'Enter', left: 'ArrowLeft', right: 'ArrowRight', fast: 'Space' }[action]),
    );
    spoken().should('contain', '1 row cleared.');
    click('Play again');
    stat('score').should('have.text', '0');
    reload('tetris');
    stat('best').should('have.text', '125');
  });

  it('is played with the on-screen buttons', PHONE, () => {
    start();
    // The test's browser reports no touch screen, so the buttons come with the first touch.
    cy.get('.surface').realTouch({ x: 20, y: 90 });
    cy.get('[data-pad]').should('be.visible');
    button('Start').realTouch();
    playToTheEnd((action) => touch.tap(`[data-pad=${action}]`));
  });

  it('pauses when hidden or left, and comes back with a countdown', () => {
    start();
    cy.get('[data-pad]').should('not.exist');
    click('Start');
    awaitCountdown();
    key.press('ArrowRight');
    hideTab();
    // On a busy machine the key may be down for long enough to repeat.
    cy.get('.card').should('contain', 'Paused');
    expectView(({ piece }) => expect(piece.x).to.be.above(1))
      .invoke('attr', 'data-view')
      .as('left', { type: 'static' });
    click('Resume');
    awaitCountdown();
    key.press('Escape');
    arrive('menu');
    cy.go('back');
    arrive('tetris');
    cy.get('.card').should('contain', 'Paused');
    reload('tetris');
    cy.get('.card').should('contain', 'Paused');
    cy.get('@left').then((left) => expectPiece({ x: JSON.parse(left).piece.x }));
  });

  it('takes its size, keys and skin from the settings', () => {
    start();
    cy.contains('label', 'Text screen').realClick();
    cy.get('[data-action=left] button').realClick();
    cy.contains('Press a key');
    key.press('a');
    fill('Width', '3');
    fill('Normal delay', '5000');
    key.press('Enter');
    awaitCountdown();
    key.press('a', 'a');
    expectPiece({ x: 0 });
    expectView(({ width, height }) => expect(height / width).to.be.closeTo(6 / 3, 0.01));
  });
});
