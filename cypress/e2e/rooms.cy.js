import { expectAccessible } from '../support/accessibility';
import { cell } from '../support/boards';
import {
  arrive,
  click,
  downloaded,
  expectView,
  fill,
  key,
  mouse,
  PHONE,
  stat,
  tap,
  touch,
  visit,
} from '../support/play';

/** Has the rooms' server do something, and yields its answer. */
const server = (action, body = {}) =>
  cy
    .request('POST', `${new URL(Cypress.config('baseUrl')).origin}/rooms/${action}`, body)
    .then(({ body: { answer } }) => answer ?? null);

const screen = (name) => cy.get(`[data-room-screen=${name}]`);
const rowOf = (table, name) => cy.contains(`${table} [data-player]`, name);

/** Asks the server again until its copy of a player's moves passes the check. */
function expectMoves(name, holds, tries = 100) {
  server('movesOf', { name }).then((moves) => {
    if (tries === 0) expect(holds(moves), JSON.stringify(moves)).to.equal(true);
    else if (!holds(moves)) expectMoves(name, holds, tries - 1);
  });
}

function beginRound(game) {
  cy.get('.countdown-cover');
  server('skipCountdown');
  cy.get('.countdown-cover').should('not.exist');
  arrive(game);
}

function endRound() {
  click('Options');
  click('End the round');
  cy.get('.question');
  click('End the round');
  screen('results');
}

it('says how to start a server where there is none, and offers a challenge', () => {
  visit('');
  cy.contains('a', 'Play together').realClick();
  screen('door').should('contain', 'npm run host');
  cy.get('.copyable')
    .invoke('val')
    .should('match', /#\/mines\?mode=modern&daily=\d{4}-/);
  expectAccessible();
  cy.contains('a', 'Play it').realClick();
  arrive('mines');
  cy.get('.caption').should('contain', 'Today');
});

describe('with a server', () => {
  beforeEach(() => server('start'));
  afterEach(() => server('stop'));

  it('hosts and plays a cup against scripted players', () => {
    visit('');
    cy.window().then((page) => {
      const fetched = page.performance.getEntriesByType('resource').map(({ name }) => name);
      expect(fetched.filter((name) => /room[s-]|socket/.test(name))).to.deep.equal([]);
    });
    cy.contains('a', 'Play together').realClick();
    fill('Your name, for friends', 'Ada');
    click('Open a room');
    cy.get('[data-room-code]')
      .invoke('text')
      .then((code) => {
        cy.location('hash').should('equal', `#/room/${code}`);
        server('join', { code, names: ['<b>Bo</b>', '=Cem()'] });
      });
    click('Add a computer');
    cy.get('[data-player]').should('have.length', 4).and('contain', '<b>Bo</b>');
    expectAccessible();
    click('Start');

    beginRound('maze');
    server('keysThroughMaze', { name: 'Ada' }).then((keys) => key.press(...keys.slice(0, 3)));
    expectMoves('Ada', (moves) => moves.length === 3);
    stat('steps')
      .invoke('text')
      .then((steps) => {
        cy.reload();
        arrive('maze');
        stat('steps').should('have.text', steps);
      });
    server('keysThroughMaze', { name: 'Ada' }).then((keys) => key.press(...keys));
    screen('watch').should('contain', 'You are done');
    cy.get('.small-boards canvas').should('have.length', 4);
    endRound();
    rowOf('[data-round-results]', 'Ada')
      .invoke('text')
      .should('match', /^1Ada0:\d\d\.\d\d\+4$/);
    cy.get('.new-stickers').should('contain', 'Good company');
    click('Next: Minesweeper race');

    beginRound('mines');
    server('firstMine', { name: 'Ada' }).then((place) => mouse.click(cell(...place)));
    stat('penalty').should('have.text', '10 s');
    expectMoves('Ada', (moves) => moves.length === 1);
    expectAccessible();
    endRound();
    click('Next: Turtle golf');

    beginRound('billiards');
    key.press('Space', 'Enter');
    expectMoves('Ada', ([shot]) => shot?.turtle === 0);
    endRound();
    click('Next: Fence');

    beginRound('balls');
    // A level may have rock or water under the cursor, so a wall is tried in several places.
    key.press('Space');
    for (const arrow of ['ArrowLeft', 'ArrowUp', 'ArrowLeft']) key.press(['Shift', arrow], 'Space');
    expectMoves('Ada', ([wall]) => wall?.upright === true);
    endRound();
    click('Next: Tetris battle');

    beginRound('tetris');
    key.press('Space', 'Space');
    expectView(({ placed }) => expect(placed).to.equal(2));
    expectMoves('Ada', (moves) => moves.filter((move) => move[0] === 6).length === 2);
    endRound();

    cy.get('.podium [data-place=1]');
    cy.get('[data-cup-results] [data-player]').should('have.length', 4);
    expectAccessible();
    click('Save as CSV');
    server('dateOfSeries')
      .then((date) =>
        downloaded(
          `room-results-${new Date(date).toLocaleString('sv').slice(0, 16).replace(/\D/g, '-')}.csv`,
        ),
      )
      .should('contain', 'Place,Name,Points,Maze race: Place')
      .and('contain', ",'=Cem(),");
    click('Close the room');
    cy.get('.question');
    click('Close the room');
    screen('door');
    cy.reload();
    cy.contains('.history .button', 'The cup').realClick();
    cy.get('[data-result] select').select('Maze race');
    cy.get('[data-round-results=maze-race]');
    click('Replay');
    cy.get('.scrubber input').invoke('val', 1000).trigger('input');
    cy.get('.arena [data-player]').first().should('contain', 'Ada');
    cy.get('.small-boards .done');
  });

  it(
    'joins from a phone in one tap, comes late, plays by touch, and is told when the server stops',
    PHONE,
    () => {
      server('open').then((code) => {
        server('command', { type: 'settings', changes: { choice: 'tetris-sprint' } });
        server('command', { type: 'start' });
        cy.visit(`#/room/${code.toLowerCase()}`);
      });
      screen('join');
      expectAccessible();
      fill('Your name', 'Eva');
      tap('Join');
      screen('watch').should('contain', 'You play from the next one');
      server('command', { type: 'endRound', round: 1 });
      screen('results');
      cy.get('footer button').should('not.exist');
      server('command', { type: 'start' });
      beginRound('tetris');
      const inWell =
        (columns) =>
        ({ x, y, side }) => ({ x: x + columns * side, y: y + 6 * side });
      touch.swipe(inWell(5), inWell(4), inWell(2));
      expectMoves('Eva', (moves) => moves.some(([action]) => action === 0));
      server('command', { type: 'endRound', round: 2 });
      rowOf('[data-round-results]', 'Eva');
      server('stop');
      screen('farewell').should('contain', 'its server has stopped').and('contain', 'Eva');
    },
  );
});
