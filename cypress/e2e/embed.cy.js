import {
  alert,
  arrive,
  click,
  key,
  mouse,
  openFile,
  reload,
  result,
  sharedLink,
  stat,
  visit,
} from '../support/play';
import { expectEntries } from '../support/storage';

const GAME = { mines: ['*...', '....', '...*'], marks: ['?o??', '????', '????'], steps: 7 };

const cell =
  (column, row) =>
  ({ x, y, scale }) => ({ x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale });

/** Yields the attributes of the frame that the share dialog's code makes. */
function sharedFrame() {
  sharedLink();
  click('Embed in a page');
  return cy
    .get('[name=iframe]')
    .invoke('val')
    .then((code) => {
      const { src, width, height, title } = new DOMParser()
        .parseFromString(code, 'text/html')
        .querySelector('iframe');
      return { src, width, height, title };
    });
}

/** Another address of the same page is no new visit, so this waits for the page to load itself again. */
function openEmbedded(frame, mode) {
  cy.window().then((page) => void (page.location.hash = new URL(frame.src).hash));
  cy.get(`[data-mode=${mode}] .title:first-child`);
}

function blockStorage(page) {
  page.IDBFactory.prototype.open = () => {
    throw new page.DOMException('Blocked', 'SecurityError');
  };
}

describe('an embedded page', () => {
  it('opens the shared set-up each time, and leaves the visitor’s game alone', () => {
    visit('mines?mode=classic', { 'mines-classic': GAME });
    sharedFrame().then((frame) => {
      expect([frame.width, frame.height, frame.title]).to.deep.equal([
        '800',
        '600',
        'Minesweeper: School exercise',
      ]);
      cy.get('dialog textarea')
        .first()
        .invoke('val')
        .should('match', /^http.*classic&share=/);
      openEmbedded(frame, 'classic');
      stat('steps').should('have.text', '7');
      mouse.click(cell(0, 1));
      stat('steps').should('have.text', '8');
      key.press('Escape');
      mouse.click(cell(0, 0));
      result();
      cy.get('a, .mode-switch, dialog').should('not.exist');
      reload('mines');
      stat('steps').should('have.text', '7');
      cy.hash().should('equal', new URL(frame.src).hash);
    });
    expectEntries((all) => expect(JSON.parse(all['mines-classic']).data.steps).to.equal(7));
  });

  it('follows a link that its mode hands on, and stays embedded', () => {
    visit('billiards?mode=editor');
    sharedFrame().then((frame) => openEmbedded(frame, 'puzzles'));
    arrive('billiards');
    cy.get('.table-choice').should('not.contain', 'Table 1 of').and('not.contain', 'Edit');
  });

  it('says nothing of blocked storage, and refuses a file for another mode', () => {
    visit('maze?mode=journey&embed', {}, blockStorage);
    key.press('ArrowRight', 'ArrowDown');
    openFile('O O\nO O');
    alert().should('contain', 'another mode');
    cy.get('[data-mode=journey]');
    cy.get('.banner').should('not.exist');
  });
});
