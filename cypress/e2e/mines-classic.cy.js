import {
  alert,
  arrive,
  click,
  downloadedSave,
  fill,
  key,
  mouse,
  openFile,
  PHONE,
  reload,
  stat,
  status,
  touch,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const GAME = { mines: ['*...', '....', '...*'], marks: ['????', '????', '????'], steps: 0 };

const start = () => visit('mines?mode=classic', { 'mines-classic': GAME });
const cell =
  (column, row) =>
  ({ x, y, scale }) => ({ x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale });
const type = (line) => cy.realType(`${line}{enter}`, { delay: 0, pressDelay: 0 });
const expectMarks = (...marks) =>
  expectStored('mines-classic', (game) => expect(game.marks).to.deep.equal(marks));

describe('Minesweeper, Classic', () => {
  it('is won by typed lines and clicks, one step each', () => {
    start();
    type('d1, k4');
    alert().should('have.text', 'K4: the columns are A to D');
    stat('steps').should('have.text', '0');
    type('a1!, D 1');
    mouse.click(cell(3, 2), 'right');
    expectMarks('!ooo', '?ooo', '???!');
    mouse.click(cell(0, 2));
    status().should('have.text', 'You won in 3 steps.');
  });

  it('saves, asks before loading, and opens the downloaded save', () => {
    start();
    type('b1');
    type('elment <b>x');
    cy.get('.list').should('contain', '<b>x');
    type('c2');
    type('betolt <B>X');
    click('Cancel');
    stat('steps').should('have.text', '2');
    type('load nothing');
    alert().should('contain', 'no saved game named nothing');
    type('save second');
    click('Download the file');
    type('a1');
    status().should('contain', 'A1 was a mine');
    type('save late');
    alert().should('contain', 'only works during a game');
    downloadedSave('second.json').then(openFile);
    expectMarks('?o??', '??o?', '????');
    openFile('{"format": "recess-arc');
    alert().should('contain', 'damaged');
    key.press('Escape');
    arrive('menu');
    cy.go('back');
    reload('mines');
    stat('steps').should('have.text', '2');
  });

  it('asks for the size and the density before the first game', () => {
    visit('mines?mode=classic');
    cy.get('.veil').should('contain', 'Width');
    fill('Width', '26');
    fill('Mines %', '50');
    click('Start with 104 mines');
    cy.get('.veil').should('not.exist');
    cy.get('.panel').should('contain', 'Start with 104 mines');
    expectStored('mines-classic', ({ mines }) =>
      expect(mines.join('').replaceAll('.', '')).to.have.length(104),
    );
  });

  it('takes taps and long presses, and leaves the field unfocused', PHONE, () => {
    visit('', { 'mines-classic': GAME });
    cy.get('a[href="#/mines"]').realTouch();
    arrive('mines');
    cy.window().then((page) => (page.location.hash = '#/mines?mode=classic'));
    cy.get('[data-mode=classic] #command').should('not.be.focused');
    touch.down(cell(0, 0));
    expectMarks('!???', '????', '????');
    touch.up();
    touch.down(cell(0, 0));
    expectMarks('????', '????', '????');
    touch.up();
    touch.tap(cell(3, 0));
    touch.tap(cell(0, 2));
    status().should('have.text', 'You won in 4 steps.');
  });
});
