import {
  click,
  clickOnResult,
  expectView,
  key,
  openOptions,
  PHONE,
  reload,
  result,
  stat,
  touch,
  view,
  visit,
} from '../support/play';

const TABLET = { viewportWidth: 600, viewportHeight: 900 };

function awaitCountdown() {
  cy.get('.countdown');
  cy.get('.countdown').should('not.exist');
}

function start(rival, { prepare } = {}) {
  visit('tetris?mode=tetromino-versus', {}, prepare);
  cy.get(`[data-rival=${rival}]`).realClick();
  cy.get(`[data-rival=${rival}][aria-pressed=true]`);
  click('Start');
  awaitCountdown();
}

/** Drops pieces without steering until the score of rounds is the given one. */
function dropUntil(rounds, drop) {
  key.press(drop);
  stat('rounds').then((figure) => figure.text() === rounds || dropUntil(rounds, drop));
}

/** The first player's piece has gone to the left, and the second's to the right. */
const expectApart = (from) =>
  expectView(({ piece, rival }) => expect(from).to.be.above(piece.x).and.below(rival.piece.x));

/** Both wells' pieces without their layout, which changes a moment after a pause. */
const playIn = (view) => [view, view.rival].map(({ piece, held, placed }) => [piece, held, placed]);

describe('Versus', () => {
  it('has an opponent who plays, and a match that comes back paused after a reload', () => {
    start('owl');
    key.press('Space');
    expectView(({ placed, side, rival }) => {
      expect([placed, rival.side]).to.deep.equal([1, side]);
      expect(rival.placed).to.be.above(1);
    });
    openOptions();
    cy.get('[data-stat=rival-live-pace]').should('not.have.text', '0.00');
    key.press('p');
    cy.get('.card').should('contain', 'Paused');
    view().then((before) => {
      reload('tetris');
      cy.get('.card').should('contain', 'Paused');
      expectView((after) => expect(playIn(after)).to.deep.equal(playIn(before)));
      click('Resume');
      expectView(({ rival }) => expect(rival.placed).to.be.above(before.rival.placed));
    });
  });

  it('is won by a friend in two rounds, replays with both wells, and offers a rematch', () => {
    start('friend');
    view().then(({ piece, rival }) => {
      expect(rival.piece.shape).to.equal(piece.shape);
      key.press('a', 'ArrowRight');
      expectApart(piece.x);
    });
    key.press('Enter');
    dropUntil('0 : 1', 'Space');
    cy.get('.card').should('contain', 'Player 2 takes the round.');
    awaitCountdown();
    dropUntil('0 : 2', 'Space');
    result().should('contain', 'Player 2 wins!');
    expectView(({ mood }) => expect(mood).to.equal('glad'));
    clickOnResult('Watch again');
    expectView(({ placed, rival }) => expect([placed > 0, rival.placed]).to.deep.equal([true, 1]));
    key.press('Escape');
    clickOnResult('Rematch');
    stat('rounds').should('have.text', '0 : 0');
  });

  it('gives each of two gamepads its own well', () => {
    const pads = [0, 1].map(() => ({
      mapping: 'standard',
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      axes: [0, 0],
    }));
    start('friend', { prepare: (page) => (page.navigator.getGamepads = () => pads) });
    cy.then(() => ([pads[0].axes[0], pads[1].axes[0]] = [-1, 1]));
    expectView(({ piece, rival }) => {
      expect(piece.x).to.equal(0);
      expect(rival.piece.x).to.be.above(5);
    });
  });

  it('is played face to face by touch, each from their own side', TABLET, () => {
    visit('tetris?mode=tetromino-versus');
    cy.get('[data-rival=friend]').realTouch();
    cy.get('.card').should('contain', 'Sit face to face');
    expectView(({ isTurned }) => expect(isTurned).to.equal(true));
    cy.get('[data-seat="1"]').should('have.css', 'rotate', '180deg').find('.button').realTouch();
    awaitCountdown();
    const near =
      (column) =>
      ({ x, y, side }) => ({ x: x + column * side, y: y + 10 * side });
    cy.get('.surface canvas').then(([{ clientWidth, clientHeight }]) => {
      const far = (column) => (seen) => {
        const { x, y } = near(column)(seen);
        return { x: clientWidth - x, y: clientHeight - y };
      };
      view().then(({ piece }) => {
        touch.swipe(near(5), near(3.9), near(2.8));
        touch.swipe(far(5), far(6.1), far(7.2));
        expectApart(piece.x);
      });
    });
    dropUntil('0 : 1', 'Space');
    cy.get('[data-seat="0"]')
      .should('contain', 'Player 2 takes the round.')
      .and('contain', '0 : 1');
    cy.get('[data-seat="1"]').should('contain', 'Your round!').and('contain', '1 : 0');
  });

  it('shows the opponent’s well small beside one’s own on a phone', PHONE, () => {
    visit('tetris?mode=versus');
    expectView(({ x, width, side, rival }) => {
      expect(rival.side).to.be.within(side / 5, side / 2);
      expect(rival.x).to.be.within(x + width, PHONE.viewportWidth - rival.width);
    });
  });
});
