import {
  alert,
  button,
  click,
  clickInFiles,
  downloaded,
  expectStat,
  expectView,
  fill,
  key,
  openFile,
  PHONE,
  reload,
  stat,
  status,
  touch,
  view,
  visit,
} from '../support/play';

const SAMPLES = 'src/games/maze/rules/samples';

const start = (speed = 8) =>
  visit('maze?mode=classic', { 'maze-playback:classic': { position: 0, speed, paused: false } });

describe('Maze, Classic', () => {
  it('solves an opened file by itself, and offers both files', () => {
    start();
    openFile(`${SAMPLES}/notepad-utf16.txt`);
    status().should('have.text', 'The shortest way takes 12 steps.');
    for (const name of ['labirent.txt', 'labirent_cozum.txt']) {
      clickInFiles(`Download ${name}`);
      cy.readFile(`${SAMPLES}/${name}`).then((text) => downloaded(name).should('equal', text));
    }
    openFile(`${SAMPLES}/bad-short-row.txt`);
    alert().should('have.text', 'Line 4 has 6 cells where the others have 7.');
    openFile(`${SAMPLES}/pocket-answer.txt`);
    cy.contains('dialog button', 'The maze on the screen').realClick();
    cy.get('.answers .wrong').should('contain', 'The grid is 12×12, and the maze is 7×7.');
    reload('maze');
    stat('size').should('have.text', '7×7');
  });

  it('says when there is no way, and offers no solution', () => {
    start();
    clickInFiles('Paste text');
    cy.get('textarea').type('O O{enter}O X');
    click('Open');
    status()
      .should('contain', 'labirentin çözümü yoktur')
      .and('contain', 'bottom-right corner is a wall');
    click('Files');
    button('Download labirent_cozum.txt').should('be.disabled');
    click('Close');
  });

  it('makes a maze of the chosen size, and pauses its search', () => {
    start(0.1);
    fill('Width', '120');
    click('New maze');
    stat('size').should('contain', '120×');
    expectStat('visited', (cells) => expect(cells).to.be.above(0));
    const letters = () => cy.contains('label', 'Show X, O and 1').find('input');
    letters().should('be.checked');
    key.press('Space', 'l');
    button('Resume');
    letters().should('not.be.checked');
  });

  it('makes a new maze and zooms by touch', PHONE, () => {
    start();
    button('New maze').realTouch();
    status().should('contain', 'The shortest way takes');
    view().then(({ scale }) => {
      touch.down(
        () => ({ x: 170, y: 250 }),
        () => ({ x: 220, y: 250 }),
      );
      touch.move(
        () => ({ x: 130, y: 250 }),
        () => ({ x: 260, y: 250 }),
      );
      touch.up();
      expectView((zoomed) => expect(zoomed.scale).to.be.above(2 * scale));
      button('Show all').realTouch();
      expectView((fitted) => expect(fitted.scale).to.equal(scale));
    });
  });
});
