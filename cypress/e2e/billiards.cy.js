import {
  arrive,
  button,
  choose,
  click,
  downloaded,
  downloadedSave,
  expectView,
  key,
  mouse,
  openFile,
  PHONE,
  reload,
  spoken,
  stat,
  status,
  touch,
  visit,
} from '../support/play';
import { envelope, expectStored, stored, storeElsewhere } from '../support/storage';

const at =
  (right, up) =>
  ({ x, y, scale, turned }) => ({
    x: x + (turned ? -up : right) * scale,
    y: y - (turned ? right : up) * scale,
  });

describe('Turtle Billiards', () => {
  it('solves the first table by mouse, after calling a shot off, and keeps the stars', () => {
    visit('billiards');
    mouse.drag(at(-120, 0), at(-250, 0), at(-122, 0));
    stat('shots').should('have.text', '0');
    mouse.drag(at(-120, 0), at(-200, 0), at(-300, 0));
    status().should('contain', '3 stars');
    click('Watch in slow motion');
    click('Stop watching');
    reload('billiards');
    click('Next table');
    click('All tables');
    button('Table 1, 3 stars');
  });

  it('is played by keys, with undo, and by its hint', () => {
    visit('billiards');
    key.press('Space', ...Array(6).fill('ArrowDown'), 'Enter');
    stat('shots').should('have.text', '1');
    key.press('z', 'm');
    click('Table 4, 0 stars');
    click('Hint');
    click('Play it for me');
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
    touch.swipe(at(100, 150), at(0, 150), at(-100, 150));
    status().should('contain', '3 stars');
  });

  it('lets the computer answer in a match', () => {
    visit('billiards?mode=match');
    mouse.drag(at(-170, 0), at(-170, -40));
    expectStored('billiards-match', ({ turns }) => expect(turns.length).to.be.above(1));
  });

  it('draws on the free table, and saves a PNG', () => {
    visit('billiards?mode=free');
    mouse.click(at(-200, -150), 'right');
    stat('turtles').should('have.text', '2');
    mouse.drag(at(-200, -150), at(-200, 20));
    expectStored('billiards-free', ({ strokes }) => expect(strokes.length).to.be.above(0));
    click('Download PNG');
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
    mouse.drag(at(-100, 0), at(-150, 0), at(-220, 0));
    spoken().should('contain', '0 turtles are on the table');
  });

  it('edits a table, test-plays it, saves it, and hands its walls to Classic', () => {
    visit('billiards?mode=editor');
    mouse.drag(at(-100, 200), at(-50, 170), at(2, 151));
    mouse.drag(at(0, 150), at(20, 120), at(41, 99));
    mouse.drag(at(-30, 150), at(0, 150), at(20, 150));
    key.press('Enter', 'Delete', 'z', 'z');
    click('Download OBD.TXT');
    downloaded('OBD.TXT').should('equal', '-50 200 140 100\n');
    click('Test play');
    mouse.drag(at(-200, 0), at(-260, 0), at(-335, 0));
    status().should('contain', 'Done in 1 shot');
    click('Download the table');
    downloadedSave('My table 1.json').then(openFile);
    expectStored('billiards-tables', ({ tables }) => expect(tables[1]).to.deep.equal(tables[0]));
    click('Use its walls in Classic');
    arrive('billiards');
    cy.contains('The table has 1 rectangle.');
  });

  it('does not undo into a table that another tab has opened', () => {
    visit('billiards?mode=editor');
    mouse.drag(at(-100, 200), at(-50, 170), at(2, 151));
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

  it('edits by touch', PHONE, () => {
    visit('billiards?mode=editor');
    choose('Tool', 'Sand');
    touch.swipe(at(-100, 200), at(-50, 150), at(100, 100));
    expectStored('billiards-tables', ({ tables }) =>
      expect(tables[0].layout[2]).to.include({ kind: 'sand', width: 200, height: 100 }),
    );
  });
});
