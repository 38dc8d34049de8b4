import {
  alert,
  arrive,
  click,
  expectStat,
  fill,
  key,
  mouse,
  openFile,
  PHONE,
  stat,
  status,
  touch,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const SAMPLES = 'src/games/billiards/rules/samples';

const at =
  (right, up) =>
  ({ x, y, scale }) => ({ x: x + right * scale, y: y - up * scale });
const start = (factor = 1) =>
  visit('billiards?mode=classic', { 'billiards-classic-setup': { factor, stepsPerSecond: 600 } });

function startWithTurtles(factor) {
  start(factor);
  mouse.click(at(-190, -60), 'right');
  mouse.click(at(0, 40), 'right');
  stat('turtles').should('have.text', '2');
}

const expectTurtle = (index, x, y) =>
  expectStored('billiards-classic', ({ turtles }) => {
    expect(turtles[index].remaining).to.equal(0);
    expect(Math.hypot(turtles[index].x - x, turtles[index].y - y)).to.be.below(5);
  });

describe('Turtle Billiards, Classic', () => {
  it('starts with no turtle, and says how to make one until there is one', () => {
    start();
    stat('turtles').should('have.text', '0');
    cy.get('.field-hint').should('have.text', 'Right-click the table to make a turtle.');
    mouse.click(at(0, 0), 'right');
    stat('turtles').should('have.text', '1');
    cy.get('.field-hint').should('not.exist');
  });

  it('sends a turtle away from the pointer, N times as far', () => {
    startWithTurtles(2);
    mouse.drag(at(0, 40), at(30, 40), at(60, 40));
    expectTurtle(1, -120, 40);
  });

  it('counts a release outside the canvas, and adds turtles while one moves', () => {
    startWithTurtles(100);
    mouse.drag(at(0, 40), at(0, 100), ({ x }) => ({ x, y: -20 }));
    expectStat('remaining', (units) => expect(units).to.be.above(10_000));
    mouse.click(at(-280, -200), 'right');
    stat('turtles').should('have.text', '3');
    mouse.click(at(-200, 140), 'right');
    alert().should('contain', 'inside a rectangle');
    stat('turtles').should('have.text', '3');
    key.press('s');
    stat('remaining').should('have.text', '0');
  });

  it('is played by keys, and Esc in mid-drag shoots nothing', () => {
    startWithTurtles();
    key.press('Space', 'ArrowUp', 'ArrowUp', 'Enter');
    expectTurtle(0, -190, -10);
    mouse.down(at(0, 40));
    mouse.move(at(50, 40));
    key.press('Escape');
    arrive('menu');
    cy.get('h1').realMouseUp();
    cy.go('back');
    arrive('billiards');
    expectTurtle(1, 0, 40);
  });

  it('opens table files, and keeps the table when one is refused', () => {
    start();
    openFile('0 0 50 50');
    status().should('contain', '1 rectangle.');
    openFile(`${SAMPLES}/bad-three-numbers.txt`);
    alert().should('have.text', 'Line 2 has 3 numbers where 4 are needed.');
    expectStored('billiards-classic', ({ rectangles }) => expect(rectangles).to.have.length(1));
    cy.get('.surface').selectFile(`${SAMPLES}/screen-coordinates.txt`, { action: 'drag-drop' });
    click('Read from the corner');
    status().should('contain', '3 rectangles');
    expectStored('billiards-classic', ({ rectangles }) => expect(rectangles[0].x).to.equal(-250));
  });

  it('makes and launches a turtle by touch', PHONE, () => {
    start();
    touch.tap(at(-200, -160));
    stat('turtles').should('have.text', '1');
    touch.swipe(at(-200, -160), at(-240, -160), at(-280, -160));
    expectTurtle(0, -120, -160);
  });

  it('keeps no part of an N that is refused', () => {
    const expectFactor = (wanted) =>
      expectStored('billiards-classic-setup', ({ factor }) => expect(factor).to.equal(wanted));
    visit('billiards?mode=classic');
    fill('N: journey', '70');
    key.press('Tab');
    expectFactor(70);
    fill('N: journey', '500');
    expectFactor(500);
    cy.realType('0');
    expectFactor(70);
    key.press('Tab');
    cy.get('.problem').should('contain', 'whole number');
  });
});
