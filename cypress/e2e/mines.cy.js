import { cell, DEALT, OLD_HAND } from '../support/boards';
import {
  alert,
  arrive,
  button,
  click,
  clickInFiles,
  downloaded,
  expectView,
  fill,
  hideTab,
  key,
  mouse,
  openFile,
  openOptions,
  PHONE,
  putResultAway,
  reload,
  spoken,
  stat,
  status,
  touch,
  view,
  visit,
} from '../support/play';
import { expectStored, stored } from '../support/storage';

const start = () => visit('mines', { 'mines-game': DEALT, ...OLD_HAND });
const expectMoves = (count) =>
  expectStored('mines-game', ({ done }) => expect(done).to.equal(count));

function followHints() {
  key.press('h');
  click('Do it');
  cy.get('.notice')
    .should('not.have.class', 'info')
    .then((notice) => notice.hasClass('win') || followHints());
}

describe('Minesweeper', () => {
  it('deals a board that hints alone clear, and sets no record for that', () => {
    visit('mines');
    stat('mines').should('have.text', '10');
    mouse.click(cell(4, 4));
    expectMoves(1);
    key.press('o');
    status().should('contain', 'exact chance');
    followHints();
    status().should('contain', 'No record, since you saw a hint');
    cy.get('[data-result]').should('contain', 'You dug up');
    putResultAway();
    openOptions();
    cy.get('[data-stat=best]').should('have.text', '–');
  });

  for (const [name, chord] of Object.entries({
    click: (place) => mouse.click(place),
    'middle click': (place) => mouse.click(place, 'middle'),
    'both buttons': (place) => [
      mouse.down(place, 'right'),
      mouse.down(place, 'left', 2),
      mouse.up(place, 'left', 2),
      mouse.up(place, 'right'),
    ],
  })) {
    it(`chords by ${name}, and keeps the record`, () => {
      start();
      mouse.click(cell(1, 1));
      mouse.click(cell(0, 0), 'right');
      stat('mines').should('have.text', '1');
      chord(cell(1, 1));
      status().should('contain', 'A new record!');
      cy.contains('summary', 'More figures').realClick();
      cy.get('[data-result] [data-stat=bbbv]').should('be.visible').and('have.text', '2');
      click('Options');
      cy.get('[data-stat=won]').should('have.text', '1 of 1 (100%)');
    });
  }

  it('is played by keys with every cell read out, explains a loss, and replays it', () => {
    start();
    key.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    spoken().should('contain', 'C1, 0. 6 cells opened.');
    key.press('ArrowLeft', 'ArrowLeft', 'Enter');
    status().should('contain', 'A1 was a mine').and('contain', 'safe');
    click('Watch again');
    cy.get('.scrubber input').realClick({ position: 'left' });
    button('Resume');
    click('Stop watching');
    key.press('z');
    expectMoves(1);
    key.press('t');
    cy.realType('a1!, b2{enter}');
    status().should('contain', 'Cleared');
  });

  it('reads out the odds of a closed cell while they are shown', () => {
    start();
    mouse.click(cell(1, 1));
    key.press('o');
    status().should('contain', 'exact chance');
    key.press('ArrowLeft', 'ArrowLeft');
    spoken().should('contain', 'A2, closed. 13%');
  });

  it('pauses when hidden, and survives a reload', () => {
    start();
    mouse.click(cell(1, 1));
    stat('time').should('not.have.text', '0:00');
    hideTab();
    cy.get('.card').should('contain', 'Paused');
    mouse.click(cell(0, 0));
    reload('mines');
    expectMoves(1);
    stat('time').should('not.have.text', '0:00');
  });

  it('keeps coordinates and 3BV from a newcomer, each one switch away', () => {
    visit('mines');
    mouse.click(cell(4, 4));
    expectMoves(1);
    reload('mines');
    expectView(({ hasLabels }) => expect(hasLabels).to.equal(false));
    cy.get('#command').should('not.exist');
    openOptions();
    cy.contains('label', '3BV').realClick();
    expectStored('mines-setup', ({ showsBbbv }) => expect(showsBbbv).to.equal(true));
    expectView(({ hasLabels }) => expect(hasLabels).to.equal(false));
    cy.contains('label', 'Coordinates').realClick();
    expectView(({ hasLabels }) => expect(hasLabels).to.equal(true));
    cy.get('#command');
  });

  it('offers a random board where no fair one can be dealt', () => {
    visit('mines');
    click('Custom');
    fill('Mines', '78');
    click('Start');
    mouse.click(cell(4, 4));
    alert().should('contain', 'too many mines');
    click('Deal a random one');
    expectStored('mines-game', ({ done, setup }) =>
      expect([done, setup.noGuess]).to.deep.equal([1, false]),
    );
  });

  it('opens and saves boards as text and MBF', () => {
    visit('mines');
    openFile('\x04\x03\x00\x02\x00\x00\x03\x02', 'board.mbf');
    stat('mines').should('have.text', '2');
    clickInFiles('Text');
    downloaded('mines.txt').should('equal', 'Start: C1\n*...\n....\n...*\n');
    openFile('.*\n..');
    stat('mines').should('have.text', '1');
    clickInFiles('MBF');
    downloaded('mines.mbf').should('equal', '\x02\x02\x00\x01\x01\x00');
  });

  it('deals by the grade that is chosen beside the size, and keeps it', () => {
    visit('mines');
    cy.get('select[aria-label=Logic]').select('Hard logic');
    status().should('contain', 'You will need chains');
    mouse.click(cell(4, 4));
    expectStored('mines-game', ({ done, setup }) =>
      expect([done, setup.logic]).to.deep.equal([1, 'hard']),
    );
    reload('mines');
    click('Intermediate');
    click('Close');
    status().should('contain', 'You will need chains');
  });

  it('gives a hint in steps, without coordinates', () => {
    visit('mines');
    openFile('Start: C3\n*..*.\n.....\n.....');
    status().should('contain', 'It will need a guess');
    expectView(({ scale }) => expect(scale).to.be.above(100));
    mouse.click(cell(2, 2));
    key.press('h');
    status().should('contain', '1/3 · The circled 1 needs 1 more mine');
    expectView(({ hasLabels }) => expect(hasLabels).to.equal(false));
    click('Next');
    key.press('h');
    status().should('contain', '3/3').and('contain', 'the ticked cell is safe');
    click('Do it');
    expectMoves(2);
  });

  it('takes a click that slips inside a zoomed cell, and no key for a cursor out of sight', () => {
    visit('mines');
    click('Expert');
    expectView(({ scale }) => expect(scale).to.be.below(38));
    key.press('=', '=', '=');
    expectView(({ scale }) => expect(scale).to.be.above(60));
    const slipped = (view) => ({ ...cell(15, 8)(view), x: cell(15, 8)(view).x + 14 });
    mouse.drag(cell(15, 8), slipped);
    expectMoves(1);
    key.press('ArrowUp', ...Array(12).fill(['Shift', 'ArrowRight']));
    view().then((away) => {
      key.press('Space');
      expectView(({ x }) => expect(x).to.be.above(away.x));
    });
    hideTab();
    expectStored('mines-game', ({ clicks, time }) =>
      expect([clicks, time > 0]).to.deep.equal([1, true]),
    );
  });

  it('flags on a tap and digs on a hold, where that is chosen', PHONE, () => {
    const controls = { hasQuestionMarks: true, numberFlags: false, tapFlags: true, holdTime: 150 };
    visit('mines', { 'mines-game': DEALT, 'mines-controls': controls });
    touch.tap(cell(1, 1));
    touch.tap(cell(0, 0));
    stat('mines').should('have.text', '1');
    touch.tap(cell(0, 0));
    spoken().should('contain', 'A1, question mark');
    touch.down(cell(1, 0));
    spoken().should('contain', 'B1, 1.');
    touch.up();
  });

  it('is won by touch with the flag switch', PHONE, () => {
    start();
    touch.tap(cell(1, 1));
    cy.contains('label', 'Flag').realTouch();
    touch.tap(cell(0, 0));
    stat('mines').should('have.text', '1');
    touch.tap(cell(1, 1));
    status().should('contain', 'Cleared');
  });

  it(
    'offers sizes that fit, and pans a larger board by finger or map without opening a cell',
    PHONE,
    () => {
      visit('');
      cy.get('a[href="#/mines"]').realTouch();
      arrive('mines');
      button('11×18').realTouch();
      expectView(({ turned, map }) => expect([turned, map]).to.deep.equal([true, undefined]));
      button('Custom').realTouch();
      button('Expert').realTouch();
      expectView(({ turned, scale }) => expect([turned, scale]).to.deep.equal([true, 44]));
      view().then((before) => {
        touch.swipe(
          () => ({ x: 250, y: 300 }),
          () => ({ x: 200, y: 220 }),
          () => ({ x: 150, y: 150 }),
        );
        expectView(({ y }) => expect(y).to.be.below(before.y - 100));
      });
      touch.tap(({ map }) => ({ x: map.x + 2, y: map.y + map.height - 2 }));
      expectView((shown) => {
        expect(shown.x).to.be.above(0);
        expect(cell(29, 0)(shown).y + shown.scale / 2, 'the last row').to.be.below(shown.map.y);
      });
      stored('mines-game').its('done').should('equal', 0);
    },
  );
});
