import { cell } from '../support/boards';
import {
  alert,
  arrive,
  button,
  click,
  clickInFiles,
  downloaded,
  expectView,
  goTo,
  key,
  mouse,
  openFile,
  openOptions,
  PHONE,
  reload,
  result,
  spoken,
  stat,
  status,
  tap,
  touch,
  visit,
} from '../support/play';

function arriveIn(mode) {
  cy.get(`[data-mode=${mode}]`);
  arrive('mines');
}

/** Opens a row of five 1s under two mines. Of the closed cells, only C1 is known to be safe. */
function openRowOfOnes() {
  visit('mines');
  openFile('Start: A3\n*..*.\n.....\n.....');
  expectView(({ scale }) => expect(scale).to.be.above(100));
  mouse.click(cell(0, 2));
  spoken().should('contain', '10 cells opened');
}

describe('Minesweeper’s lessons', () => {
  it('are offered to a newcomer once, and take back what is not proved', PHONE, () => {
    visit('mines');
    tap('First lesson');
    arriveIn('school');
    status().should('contain', 'Press and hold to flag it');
    touch.tap(cell(2, 1));
    status().should('contain', 'taken back');
    touch.down(cell(2, 1));
    result().should('contain', '1 move was taken back');
    touch.up();
    tap('Next');
    stat('left').should('have.text', '3');
    goTo('#/mines');
    arriveIn('modern');
    status().should('contain', 'Logic does the rest');
  });

  it('are played by keys, keep their marks, and go on to drills', () => {
    const exercise = { lesson: '1-1', task: 2, moves: [], streak: 0 };
    visit('mines?mode=school', { 'mines-school': exercise });
    key.press('ArrowRight', 'f');
    status().should('contain', 'the flag is taken back');
    reload('mines');
    key.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Space');
    result().should('contain', 'Lesson done!').and('contain', '1 move was taken back');
    click('Drill it');
    button('1-1 · Drill');
    result().should('not.exist');
  });

  it('are named by the review of a lost game', () => {
    openRowOfOnes();
    mouse.click(cell(0, 0));
    result().contains('button', 'Review').should('be.enabled').realClick();
    status().should('contain', 'Move 2 was a guess');
    key.press('Space');
    status().should('contain', 'The circled 1');
    click('Lesson: 1-1');
    arriveIn('school');
    button('1-1 · 1/3');
  });
});

describe('Minesweeper’s analyser', () => {
  it('reads a position, explains a cell, names a clash, and writes the file', () => {
    visit('mines?mode=analyse');
    openFile('3x2x1\n111\nHHH\n', 'position.mine');
    stat('safe').should('have.text', '2');
    mouse.click(cell(0, 1));
    status().should('contain', '1/3 · The 1 at C1');
    cy.contains('.choice label', '2').realClick();
    mouse.drag(cell(1, 0), cell(2, 0));
    alert().should('contain', 'cannot be met with 1 mine');
    click('Use 2');
    stat('certain').should('have.text', '2');
    reload('mines');
    clickInFiles('Download position.mine');
    downloaded('position.mine').should('equal', '3x2x2\n122\nHHH\n');
  });

  it('takes over the game in play', () => {
    openRowOfOnes();
    openOptions();
    click('Analyse this position');
    arriveIn('analyse');
    stat('safe').should('have.text', '1');
    clickInFiles('Download position.mine');
    downloaded('position.mine').should('equal', '5x3x2\nHHHHH\n11111\n00000\n');
  });
});
