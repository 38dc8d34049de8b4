import { onTable } from '../support/boards';
import {
  alert,
  arrive,
  button,
  choose,
  click,
  clickOnResult,
  clickInFiles,
  downloaded,
  downloadedSave,
  expectView,
  fill,
  goTo,
  key,
  linkInDialog,
  mouse,
  openFile,
  PHONE,
  putResultAway,
  reload,
  sharedLink,
  spoken,
  stat,
  status,
  touch,
  visit,
} from '../support/play';
import { clearStorage, envelope, expectStored, stored, storeElsewhere } from '../support/storage';

function openAsFriend(link) {
  goTo('#/');
  arrive('menu');
  clearStorage();
  reload('menu');
  goTo(link);
}

describe('Turtle Billiards', () => {
  it('solves the first table by mouse, after calling a shot off, and keeps the stars', () => {
    visit('billiards');
    mouse.drag(onTable(-120, 0), onTable(-250, 0), onTable(-122, 0));
    stat('shots').should('have.text', '0');
    mouse.drag(onTable(-120, 0), onTable(-200, 0), onTable(-300, 0));
    status().should('contain', '3 stars');
    putResultAway();
    click('Watch in slow motion');
    click('Stop watching');
    reload('billiards');
    clickOnResult('Next table');
    click('Table 2 of 48');
    button('Table 1, 3 stars');
  });

  it('is played by keys, with undo, and by its hint', () => {
    visit('billiards');
    key.press('Space', ...Array(6).fill('ArrowDown'), 'Enter');
    stat('shots').should('have.text', '1');
    key.press('z', 'm');
    click('Table 4, 0 stars');
    key.press('h');
    button('Play it for me');
    key.press('Enter', 'Enter');
    status().should('contain', '2 stars');
  });

  it('plays the hinted shot in full while the turtle is held', () => {
    visit('billiards');
    key.press('Space');
    click('Hint');
    click('Play it for me');
    spoken().should('contain', '0 turtles are on the table');
  });

  it('turns the table upright on a phone, and takes a pull from anywhere', PHONE, () => {
    visit('billiards');
    expectView(({ turned }) => expect(turned).to.equal(true));
    touch.swipe(onTable(100, 150), onTable(0, 150), onTable(-100, 150));
    status().should('contain', '3 stars');
  });

  it('lets the computer answer in a match', () => {
    visit('billiards?mode=match');
    mouse.drag(onTable(-170, 0), onTable(-170, -40));
    expectStored('billiards-match', ({ turns }) => expect(turns.length).to.be.above(1));
  });

  it('draws on the free table, and saves a PNG', () => {
    visit('billiards?mode=free');
    mouse.click(onTable(-200, -150), 'right');
    stat('turtles').should('have.text', '2');
    mouse.drag(onTable(-200, -150), onTable(-200, 20));
    expectStored('billiards-free', ({ strokes }) => expect(strokes.length).to.be.above(0));
    clickInFiles('Download PNG');
    downloaded('turtle-drawing.png', 'latin1').should('match', /^.PNG/);
    click('Clear the table');
    click('Replace');
    stat('turtles').should('have.text', '1');
    expectStored('billiards-free', ({ strokes }) => expect(strokes.length).to.be.above(0));
  });

  it('announces a turtle that leaves the free table', () => {
    const layout = [
      { kind: 'turtle', x: -100, y: 0, radius: 14 },
      { kind: 'pond', x: 0, y: 0, radius: 30 },
    ];
    visit('billiards?mode=free');
    openFile(envelope('billiards-table', { name: '', layout }));
    expectStored('billiards-free', (table) => expect(table.layout).to.deep.equal(layout));
    mouse.drag(onTable(-100, 0), onTable(-150, 0), onTable(-220, 0));
    spoken().should('contain', '0 turtles are on the table');
  });

  it('edits a table, test-plays it, saves it, and hands its walls to Classic', () => {
    visit('billiards?mode=editor');
    mouse.drag(onTable(-100, 200), onTable(-50, 170), onTable(2, 151));
    mouse.drag(onTable(0, 150), onTable(20, 120), onTable(41, 99));
    stat('items').should('have.text', '4');
    key.press('z');
    choose('Tool', 'Select');
    mouse.click(onTable(-50, 175));
    mouse.drag(onTable(0, 150), onTable(20, 120), onTable(41, 99));
    choose('Tool', 'Wall');
    mouse.drag(onTable(-30, 150), onTable(0, 150), onTable(20, 150));
    key.press('Enter', 'Delete', 'z', 'z');
    clickInFiles('Download OBD.TXT');
    downloaded('OBD.TXT').should('equal', '-50 200 140 100\n');
    click('Test play');
    mouse.drag(onTable(-200, 0), onTable(-260, 0), onTable(-335, 0));
    status().should('contain', 'Done in 1 shot');
    key.press('Escape');
    stat('items').should('have.text', '3');
    clickInFiles('Download the table');
    downloadedSave('My table 1.json').then(openFile);
    status().should('contain', 'You have this table already');
    click('Use its walls in the school exercise');
    arrive('billiards');
    cy.contains('The table has 1 rectangle.');
  });

  it('does not undo into a table that another tab has opened', () => {
    visit('billiards?mode=editor');
    mouse.drag(onTable(-100, 200), onTable(-50, 170), onTable(2, 151));
    cy.get('button[aria-label=Undo]').should('be.enabled');
    stored('billiards-tables').then((shelf) => {
      shelf.current = shelf.tables.push({ name: 'Other', layout: [] }) - 1;
      storeElsewhere('billiards-tables', shelf);
    });
    cy.get('button[aria-label=Undo]').should('be.disabled');
  });

  it('names the daily table as such', () => {
    visit('billiards?mode=puzzles&daily');
    stat('table').should('have.text', 'Today');
  });

  it('opens a shared table in play, and edits a copy', () => {
    visit('billiards?mode=editor');
    fill('Name', 'Moat');
    choose('Tool', 'Slanted wall');
    mouse.drag(onTable(-50, -50), onTable(0, 0), onTable(50, 50));
    stat('par').should('have.text', '1');
    sharedLink().then(openAsFriend);
    cy.get('[data-mode=puzzles]');
    button('Moat');
    arrive('billiards');
    mouse.drag(onTable(-200, 0), onTable(-200, 20), onTable(-200, 40));
    stat('shots').should('have.text', '1');
    reload('billiards');
    click('Undo');
    stat('shots').should('have.text', '0');
    click('Edit a copy');
    stat('items').should('have.text', '3');
    expectStored('billiards-tables', ({ tables }) =>
      expect(tables.map(({ name }) => name)).to.deep.equal(['My table 1', 'Moat', 'Moat (2)']),
    );
  });

  it('plays a hole of golf for two by touch, and keeps the card', PHONE, () => {
    visit('billiards?mode=golf');
    click('1 player');
    cy.contains('.choice label', '2').realClick();
    fill('Player 2', 'Ben');
    click('Play');
    for (const name of ['Green', 'Ben']) {
      status().should('contain', `${name} to play`);
      touch.swipe(onTable(0, 0), onTable(-120, 0), onTable(-260, 0));
    }
    cy.contains('.card', 'After hole 1');
    reload('billiards');
    cy.contains('.scorecard tr', 'Ben').should('have.text', 'Ben11');
    key.press('Enter');
    stat('hole').should('have.text', '2/9');
    status().should('contain', 'Ben to play');
  });

  it('sends a turn by link, which the friend watches and answers once', () => {
    const miss = () => mouse.drag(onTable(0, 100), onTable(0, 120), onTable(0, 140));
    visit('billiards?mode=match');
    cy.contains('label', 'A friend').realClick();
    choose('Against', 'By link');
    miss();
    click('Send your turn');
    linkInDialog().then((link) => {
      openAsFriend(link);
      status().should('contain', 'Your friend played this');
      status().should('contain', 'You are Yellow');
      miss();
      button('Send your turn').should('be.enabled');
      goTo(link);
      alert().should('contain', 'older');
    });
    expectStored('billiards-match', ({ turns }) => expect(turns).to.have.length(2));
  });

  it('edits by touch', PHONE, () => {
    visit('billiards?mode=editor');
    choose('Tool', 'Sand');
    touch.swipe(onTable(-100, 200), onTable(-50, 150), onTable(100, 100));
    expectStored('billiards-tables', ({ tables }) =>
      expect(tables[0].layout[2]).to.include({ kind: 'sand', width: 200, height: 100 }),
    );
  });
});
