// What the session promises, where it takes a real page to show it.
import { cell, DEALT } from '../support/boards';
import {
  button,
  choose,
  click,
  expectView,
  fill,
  goTo,
  key,
  mouse,
  openFile,
  openOptions,
  PHONE,
  putResultAway,
  reload,
  result,
  sharedLink,
  stat,
  status,
  touch,
  visit,
} from '../support/play';
import { expectStored, stored } from '../support/storage';

function typeLine(line) {
  cy.get('#command').realClick();
  cy.realType(`${line}{enter}`);
}

it('a key that plays never answers a question', () => {
  visit('tetris?mode=versus');
  cy.get('[data-rival=friend]').realClick();
  click('Start');
  cy.get('.countdown');
  cy.get('.countdown').should('not.exist');
  key.press('Space');
  expectView(({ placed }) => expect(placed).to.equal(1));
  key.press('r');
  cy.get('dialog .question');
  key.press('Enter', 'Space');
  cy.get('dialog .question').should('have.focus');
  expectView(({ placed }) => expect(placed).to.equal(1));
  key.press('Tab', 'Tab', 'Enter');
  expectView(({ placed }) => expect(placed).to.equal(0));
});

describe('a result', () => {
  it('that cannot be shown leaves the controls working', () => {
    visit('mines', { 'mines-game': DEALT });
    cy.window().then((page) => {
      // The card and the status list the new stickers with this.
      page.Intl.ListFormat = undefined;
      cy.stub(page.console, 'error').as('logged');
    });
    mouse.click(cell(1, 1));
    mouse.click(cell(0, 0), 'right');
    mouse.click(cell(1, 1));
    cy.contains('[role=alert]', 'This part could not be shown');
    cy.get('@logged').should('have.been.called');
    click('New game');
    expectStored('mines-game', ({ moves }) => expect(moves).to.be.empty);
    cy.contains('This part could not be shown').should('not.exist');
  });

  it('is a record after sharing, and stays one through undo and redo', () => {
    visit('mines', { 'mines-game': DEALT });
    mouse.click(cell(1, 1));
    sharedLink().then((link) => {
      key.press('Escape');
      mouse.click(cell(0, 0), 'right');
      mouse.click(cell(1, 1));
      status().should('contain', 'A new record!');
      putResultAway();
      click('Undo');
      click('Redo');
      status().should('contain', 'A new record!');
      goTo(link);
      status().should('contain', 'Loaded');
      mouse.click(cell(1, 1));
      mouse.click(cell(0, 0), 'right');
      mouse.click(cell(1, 1));
      status().should('contain', 'came from a link');
    });
  });

  it('is not put away by a double click on the hint’s button', PHONE, () => {
    visit('mines', { 'mines-game': { ...DEALT, mines: btoa('\x40\x08') } });
    mouse.click(cell(1, 1));
    // Nothing is certain here, and the best guess, C2, is a mine.
    key.press('h');
    button('Do it');
    // Timers stand still, so that a slow machine cannot part the two clicks.
    cy.clock(0, ['setTimeout', 'clearTimeout']);
    click('Do it');
    button('Play again').realClick();
    result().should('contain', 'That was a mine');
    cy.tick(1200);
    cy.clock().invoke('restore');
    click('Play again');
    result().should('not.exist');
  });

  it('is not put away by a second Enter on the mine', () => {
    visit('mines', { 'mines-game': DEALT });
    mouse.click(cell(1, 1));
    key.press(
      'ArrowRight',
      'ArrowUp',
      'ArrowUp',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'Enter',
      'Enter',
    );
    expectStored('mines-game', ({ done }) => expect(done).to.equal(2));
    button('Play again');
  });
});

describe('the player’s work', () => {
  it('in Walk stays, with its level in the list, when another level is called off', () => {
    visit('maze?mode=walk');
    key.press('ArrowRight', 'ArrowDown');
    openOptions();
    choose('Level', 'Level 5');
    click('Cancel');
    cy.get('select[aria-label=Level] :checked').should('have.text', 'Level 1');
  });

  it('in a named save is not written over unasked', () => {
    visit('mines?mode=classic');
    click('Start with 10 mines');
    typeLine('elment mine');
    status().should('contain', 'Saved');
    typeLine('A1!');
    typeLine('elment mine');
    click('Cancel');
    expectStored('mines-slots', ([{ save }]) => expect(JSON.parse(save).data.steps).to.equal(0));
  });

  it('in Draw is not wiped by Enter in the Height field', () => {
    visit('maze?mode=draw');
    openFile('OOO\nOXO\nOOO');
    stat('size').should('have.text', '3×3');
    fill('Height', '9');
    key.press('Enter');
    click('Cancel');
    stat('size').should('have.text', '3×3');
  });

  it('in Make is shown again by Play after a reload', () => {
    visit('maze?mode=make');
    stored('maze:workshop').then((before) => {
      reload('maze');
      key.press('Space');
      button('Pause');
      stored('maze:workshop').should('deep.equal', before);
    });
  });
});

it('keeps the Flag switch through a reload', PHONE, () => {
  visit('mines', { 'mines-game': DEALT });
  touch.tap(cell(1, 1));
  expectStored('mines-game', ({ time }) => expect(time).to.be.above(0));
  cy.contains('.dock label', 'Flag').realTouch();
  cy.contains('.dock label', 'Flag').find('input').should('be.checked');
  reload('mines');
  button('Resume').realTouch();
  touch.tap(cell(0, 0));
  stat('mines').should('have.text', '1');
});

it('shows the new day on a menu that is open past midnight', () => {
  let now = new Date(2026, 11, 25, 23, 59).getTime();
  visit('', { days: { '2026-12-25': { maze: '0:30.0' } } }, (page) => {
    page.Date = class extends page.Date {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [now]));
      }
    };
  });
  cy.contains('.recess', 'Today’s recess: 1/5').then(() => (now += 120_000));
  cy.contains('.recess', 'Today’s recess: 0/5');
  cy.get('.recess .done').should('not.exist');
});

it('follows a finger that draws on beyond the canvas', PHONE, () => {
  visit('maze?mode=draw');
  touch.down(cell(5, 0));
  touch.move('.dock:not(.setup)');
  touch.up();
  status().should('contain', 'labirentin çözümü yoktur');
});
