import {
  alert,
  button,
  expectStat,
  key,
  mouse,
  openFile,
  PHONE,
  reload,
  stat,
  touch,
  visit,
} from '../support/play';
import { expectStored, stored } from '../support/storage';

const start = (paused) =>
  visit('balls?mode=classic', { 'balls-classic-setup': { speed: 600, showBoxes: false, paused } });
const middleOf =
  (ball) =>
  ({ x, y, scale }) => ({
    x: x + (ball.x + ball.width / 2) * scale,
    y: y + (ball.y + ball.height / 2) * scale,
  });

describe('Bouncing Balls, Classic', () => {
  it('counts hits, and adds and removes balls by key and mouse', () => {
    start(false);
    stat('balls').should('have.text', '5');
    expectStat('hits', (hits) => expect(hits).to.be.above(5));
    key.press('b', 'Space', '-', '-', '-');
    alert().should('contain', 'At least 3 balls');
    cy.contains('label', 'Show the boxes').find('input').should('be.checked');
    key.press('=');
    stat('balls').should('have.text', '4');
    stored('balls-classic').then(({ balls }) => mouse.click(middleOf(balls[0])));
    stat('balls').should('have.text', '3');
  });

  it('keeps the player’s pictures, and refuses a file that is none', () => {
    start(false);
    openFile('not a picture', 'notes.png');
    alert().should('contain', 'notes.png is not a picture');
    cy.get('input[type=file]').selectFile('static/icon.svg', { force: true });
    stat('balls').should('have.text', '6');
    reload('balls');
    cy.get('.list').should('contain', 'icon.svg');
    expectStored('balls-classic', ({ balls }) => expect(balls[5].picture).to.match(/^own-/));
  });

  it('adds and removes balls by touch', PHONE, () => {
    start(true);
    button('Add a ball').realTouch();
    stat('balls').should('have.text', '6');
    stored('balls-classic').then(({ balls }) => {
      touch.tap(middleOf(balls[2]));
      stat('balls').should('have.text', '5');
      touch.tap(middleOf(balls[2]));
      stat('balls').should('have.text', '6');
    });
  });
});
