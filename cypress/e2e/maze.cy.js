import { PDFDocument } from 'pdf-lib';
import { cell, WALK } from '../support/boards';
import {
  arrive,
  alert,
  button,
  choose,
  click,
  clickInFiles,
  downloaded,
  expectStat,
  expectView,
  fill,
  goTo,
  key,
  mouse,
  openFile,
  PHONE,
  reload,
  sharedLink,
  spoken,
  stat,
  status,
  touch,
  view,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

describe('Maze', () => {
  it('is walked by keys with every stop read out, and goes on to a larger level', () => {
    visit('maze?mode=walk', { 'maze-walk': WALK });
    cy.contains('label', 'Fog').realClick();
    key.press('ArrowRight');
    spoken().should('contain', 'Open: right, up, left. The end is 2 right and 0 down.');
    reload('maze');
    key.press('ArrowLeft', 'ArrowRight', 'ArrowRight');
    status().should('contain', 'in 10 steps. The shortest way takes 6.');
    click('Options');
    cy.get('[data-stat=best-detour]').should('have.text', '4');
    key.press('Enter');
    stat('level').should('have.text', '2');
  });

  it('walks a shared maze without giving the way away, or a record', () => {
    visit('maze?mode=walk', { 'maze-walk': WALK });
    sharedLink().then((hash) => {
      key.press('Escape', 'n');
      stat('steps').should('not.have.text', '0/6');
      goTo(hash);
    });
    stat('steps').should('have.text', '0/6');
    key.press('ArrowRight', 'ArrowRight');
    status().should('contain', 'Out in');
    cy.get('[data-stat=best-level]').should('have.text', '0');
    openFile('OX\nXO');
    alert().should('contain', 'labirentin çözümü yoktur');
    openFile('E..\n##.\n..S');
    spoken().should('contain', 'The end is 2 left and 2 up.');
  });

  it('is walked by tracing and swiping', PHONE, () => {
    visit('maze?mode=walk', { 'maze-walk': WALK });
    touch.down(cell(0, 0));
    touch.move(cell(2, 0));
    touch.move(cell(2, 2));
    touch.up();
    stat('steps').should('have.text', '4/6');
    touch.swipe(cell(0, 0), cell(1, 0));
    status().should('contain', 'Out in');
  });

  it('takes a marked file from Classic to Solve, steps through it, and races', () => {
    visit('maze?mode=classic');
    openFile('src/games/maze/rules/samples/drawn-with-markers.txt');
    click('Watch it solved');
    status().should('contain', 'A*: 12 steps');
    cy.get('.dock input').realClick({ position: 'left' });
    key.press('Home');
    click('One step');
    click('One step');
    stat('visited').should('have.text', '2');
    cy.get('.pseudocode code').should('have.text', '3,1');
    click('Next line');
    cy.get('.pseudocode [aria-current=step]').should('contain', 'take the cell');
    cy.get('.pseudocode mark').should('contain', '3,1');
    cy.contains('label', 'Race').realClick();
    click('One more racer');
    expectView(({ racers }) => expect(racers).to.equal(3));
    status().should('contain', 'was first');
    cy.get('.charts dl').last().find('dd').should('have.text', '121212');
  });

  it('asks for the ends that a file does not give, and reads a picture', () => {
    const samples = 'src/games/maze/rules/samples';
    const pick = (column, row) =>
      cy.get('.grid-picture canvas').then(([grid]) =>
        cy.wrap(grid).realClick({
          x: (grid.clientWidth * (column + 0.5)) / 7,
          y: (grid.clientHeight * (row + 0.5)) / 5,
        }),
      );
    visit('maze?mode=solve');
    openFile(`${samples}/walled-digits.txt`);
    button('Use this maze').should('be.disabled');
    cy.get('dialog').should(([dialog]) => expect(dialog.getAnimations()).to.be.empty);
    pick(1, 1);
    pick(5, 3);
    click('Use this maze');
    status().should('contain', ': 6 steps');
    openFile(`${samples}/picture.png`);
    status().should('contain', ': 8 steps').and('contain', 'Dark was read as wall');
    click('Change the legend');
    cy.get('[aria-label=Dark]').contains('label', 'Open').realClick();
    cy.get('dialog [role=status]').should('have.text', 'The shortest way takes 4 steps.');
  });

  it('checks a class’s answers, and saves the table with their names as text', () => {
    const files = {
      'labirent.txt': 'OOOX\nOXOO\nOOOO',
      '=anna.txt': '1OOX\n1111\nOOO1',
      '<b>ben.txt': '1OOX\n1X11\n1111',
    };
    visit('maze?mode=solve');
    cy.get('input[type=file]').selectFile(
      Object.entries(files).map(([fileName, text]) => ({
        fileName,
        contents: Cypress.Buffer.from(text),
      })),
      { force: true },
    );
    cy.get('.answers .wrong').should('contain', 'through a wall at 1,1');
    cy.get('.grid-picture .fault');
    cy.get('.answers .right').should('contain', '<b>ben.txt');
    cy.get('dialog').should(([dialog]) => expect(dialog.getAnimations()).to.be.empty);
    cy.contains('label', 'Only a shortest').realClick();
    cy.get('dialog [role=status]').should('have.text', 'Right: 0 of 2.');
    click('Download answers.csv');
    downloaded('answers.csv')
      .should('contain', "\n'=anna.txt,wrong,,5,")
      .and('contain', '\n<b>ben.txt,wrong,7,5,');
    click('Watch it solved');
    stat('size').should('have.text', '4×3');
  });

  it('prints a set of worksheets', () => {
    visit('maze?mode=make');
    click('Files');
    click('Worksheets');
    cy.get('.sheet-preview')
      .invoke('attr', 'src')
      .then((square) => {
        cy.contains('label', 'Round').realClick();
        cy.get('.sheet-preview').should('not.have.attr', 'src', square);
      });
    fill('Mazes, one a page', '4');
    click('Download labirent.pdf');
    downloaded('labirent.pdf', 'latin1')
      .should('match', /^%PDF-[^]*%%EOF$/)
      .then((text) => PDFDocument.load(btoa(text)))
      .invoke('getPageCount')
      .should('equal', 5);
  });

  it('makes a large maze, pans it by the minimap, and saves it', () => {
    visit('maze?mode=make');
    fill('Width', '300');
    fill('Height', '200');
    choose('Method', 'Wilson');
    expectView(({ width, scale }) => expect(width / scale).to.be.closeTo(300, 0.01));
    key.press('=', '=', '=', '=');
    button('Show all');
    view().then((before) => {
      mouse.click(() => ({ x: 770, y: 90 }));
      expectView(({ x }) => expect(x).to.be.below(before.x - 100));
    });
    clickInFiles('SVG to print');
    downloaded('labirent.svg').should('contain', 'M-1 -1L-1 200');
  });

  it('draws while the way follows, undoes, and saves moved ends', () => {
    visit('maze?mode=draw');
    openFile('OOO\nOOO\nOOO');
    expectView(({ width, scale }) => expect(width / scale).to.be.closeTo(3, 0.01));
    mouse.drag(cell(1, 0), cell(1, 2));
    status().should('contain', 'labirentin çözümü yoktur');
    key.press('z');
    mouse.drag(cell(0, 0), cell(1, 1));
    expectStat('steps', (steps) => expect(steps).to.equal(2));
    expectStored('maze:workshop', ({ start }) => expect(start).to.equal(4));
    clickInFiles('Download labirent.txt');
    downloaded('labirent.txt').should('equal', 'O O O\nO S O\nO O E\n');

    // The saved picture reopens as the same maze, though the mouse covers part of it.
    clickInFiles('PNG');
    downloaded('labirent.png', 'latin1').should('contain', 'IEND');
    mouse.drag(cell(1, 1), cell(0, 0));
    expectStat('steps', (steps) => expect(steps).to.equal(4));
    cy.get('input[type=file]').selectFile(`${Cypress.config('downloadsFolder')}/labirent.png`, {
      force: true,
    });
    expectStat('steps', (steps) => expect(steps).to.equal(2));
    expectStored('maze:workshop', ({ width, start }) => expect([width, start]).to.eql([3, 4]));
  });

  it('has one maze and one undo in its three tabs, and asks before a drawing is replaced', () => {
    const openTab = (name, mode) => {
      click(name);
      cy.get(`[data-mode=${mode}]`);
      arrive('maze');
    };
    visit('maze?mode=draw');
    openFile('OXO\nOOO\nOOO');
    stat('size').should('have.text', '3×3');
    openTab('Make', 'make');
    click('New maze');
    cy.get('dialog').should('contain', 'in place of your drawing');
    stat('size').should('have.text', '3×3');
    click('Replace');
    stat('size').should('not.have.text', '3×3');
    openTab('Solve', 'solve');
    click('Undo');
    status().should('contain', ': 4 steps');
  });
});
