import {
  alert,
  click,
  expectView,
  key,
  mouse,
  openFile,
  openOptions,
  reload,
  result,
  stat,
  status,
  view,
  visit,
} from '../support/play';

const cell =
  (column, row) =>
  ({ x, y, side }) => ({ x: x + (column + 0.5) * side, y: y + (row + 0.5) * side });
const expectPile = (wanted) => expectView(({ pile }) => expect(pile).to.deep.equal(wanted));

function setQueue(...signs) {
  click('Queue');
  for (const sign of signs) cy.get(`[data-sign=${sign}]`).realClick();
  click('Use these');
}

describe('Practice', () => {
  beforeEach(() => visit('tetris?mode=tetromino-practice'));

  it('names a wasteful piece’s better way, and undoes and redoes it after a reload', () => {
    click('Queue');
    key.press('o', 't', 'Enter');
    key.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space');
    status().should('contain', '4 keys where 1 would do: left to the wall, drop.');
    stat('faults').should('have.text', '1');
    reload('tetris');
    key.press('u');
    expectPile([]);
    click('Redo');
    expectPile(['3300000000', '3300000000']);
  });

  it('clears a painted row as the computer would, and carries the board through fumen', () => {
    view().then(({ height }) => {
      click('Paint');
      // The crayons take their room from the well.
      expectView((now) => expect(now.height).to.be.below(height));
    });
    mouse.drag(...[0, 1, 2, 3, 4, 5].map((column) => cell(column, 19)));
    click('Paint');
    expectPile(['8888880000']);
    setQueue('I', 'O');
    openOptions();
    click('Copy as fumen');
    cy.get('.copyable').invoke('val').as('fumen', { type: 'static' });
    click('Close');
    click('What would the computer do?');
    expectView(({ aim }) => expect(aim).to.include({ shape: 'I', x: 6 }));
    click('Do it');
    expectPile([]);
    openFile('a board\nv115@bh');
    alert().should('contain', 'Line 2');
    stat('pieces').should('have.text', '1');
    cy.get('@fumen').then(openFile);
    click('Replace');
    expectPile(['8888880000']);
    view().its('piece.shape').should('equal', 'I');
  });

  it('gives three stars for a T-spin that is lowered and turned in', () => {
    click('Free practice');
    cy.get('[aria-label^="1. T-spin double"]').realClick();
    expectView(({ pile }) => expect(pile).to.have.length(3));
    key.press('ArrowUp');
    key.down('ArrowDown');
    expectView(({ piece }) => expect(piece.y).to.equal(17));
    key.up('ArrowDown');
    key.press('ArrowUp', 'Space');
    result().should('contain', 'Solved!');
    reload('tetris');
    click('1. T-spin double');
    cy.get('[aria-label="1. T-spin double, 3 stars"]');
  });
});
