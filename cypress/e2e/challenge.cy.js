import { hashOf } from '../../src/core/bytes';
import { cell, DEALT, onTable, WALK } from '../support/boards';
import {
  arrive,
  downloaded,
  fill,
  goTo,
  linkInDialog,
  ON_WEBGL,
  openFile,
  PHONE,
  reload,
  result,
  status,
  tap,
  touch,
  visit,
} from '../support/play';
import { clearStorage, envelope, expectEntries, expectStored, store } from '../support/storage';

/** Repeats a move until the card shows. `move` gets the number of its turn. */
function until(move, turn = 0) {
  expect(turn, 'turns').to.be.below(60);
  move(turn);
  cy.get('.screen').then((screen) => screen.hasClass('has-result') || until(move, turn + 1));
}

function dropBlindly() {
  tap('Start');
  cy.get('.countdown');
  cy.get('.countdown').should('not.exist');
  const row =
    (down) =>
    ({ x, y, side }) => ({ x: x + 4 * side, y: y + down * side });
  until(() => touch.swipe(row(1), row(9)));
}

function buildBlindly() {
  until((turn) => {
    touch.tap(({ x, y, scale }) => ({
      x: x + ((200 + 90 * turn) % 400) * scale,
      y: y + ((30 + 140 * turn) % 600) * scale,
    }));
    expectStored('balls-fence', ({ growing }) => expect(growing).to.equal(undefined));
  });
}

const walkOut = () => [0, 1].forEach(() => touch.swipe(cell(3, 0), cell(4, 0)));
const sink = () => touch.swipe(onTable(100, 150), onTable(0, 150), onTable(-100, 150));

/** How Anna plays, how Ben plays where that differs, and then who wins. */
const GAMES = {
  mines: {
    stored: { 'mines-game': DEALT },
    anna: () => [cell(2, 0), cell(0, 2)].forEach(touch.tap),
    ben: () => [cell(2, 0), cell(0, 0)].forEach(touch.tap),
    verdicts: ['<i>Anna</i> wins.', 'You win!'],
  },
  tetris: { anna: dropBlindly },
  billiards: { anna: sink, verdicts: ['A draw!', 'A draw!'] },
  'maze?mode=walk': { stored: { 'maze-walk': WALK }, anna: walkOut },
  'balls?mode=fence': { anna: buildBlindly },
};

/** Opens a link in a browser that holds these entries and no others. Yields what this one held. */
function openOnDevice(entries, link) {
  goTo('#/');
  arrive('menu');
  return expectEntries(() => {}).then((own) => {
    clearStorage();
    store(entries);
    reload('menu');
    goTo(link);
    return cy.wrap(own, { log: false });
  });
}

const figures = () =>
  cy.get('.duel b').then((all) => [...all].map(({ textContent }) => textContent));

describe('a challenge goes there and back between two phones', PHONE, () => {
  for (const [route, { stored, anna, ben = anna, verdicts = ['', ''] }] of Object.entries(GAMES))
    it(`in ${route}`, () => {
      visit(route, stored);
      anna();
      tap('Challenge a friend');
      linkInDialog().then((unnamed) => {
        fill('Your name', '<i>Anna</i>');
        tap('Pick a face');
        cy.get('[aria-label=Owl]').realTouch();
        cy.get('.signature-fields [data-face=owl]');
        cy.get('.copyable').should(([link]) => expect(link.value).not.to.contain(unnamed));
      });
      // The link follows the name a moment later.
      cy.get('[aria-busy=false] .copyable');
      linkInDialog()
        .then((link) => openOnDevice({}, link))
        .then((annasPhone) => {
          cy.get('[data-lane=rival]').should('have.text', '<i>Anna</i>');
          cy.get('[data-lane=rival] [data-face=owl] img');
          status().should('contain', '<i>Anna</i> challenges you');
          cy.get('[data-stat=to-beat]').invoke('text').as('toBeat', { type: 'static' });
          arrive(route.split('?')[0]);
          result().should('not.exist');
          ben();
          result().should('contain', verdicts[0]).find('[data-face=owl]');
          figures().then(([bens, annas]) => {
            cy.get('@toBeat').should('equal', `To beat: ${annas}`);
            tap('Send your answer');
            linkInDialog().then((link) => openOnDevice(annasPhone, link));
            // A cleared level of Fence is a run in progress.
            cy.get('.duel, dialog').then((shown) => shown.is('dialog') && tap('Open it'));
            figures().should('deep.equal', [annas, bens]);
          });
          result().should('contain', verdicts[1]);
          tap('Watch');
          tap('Stop watching');
          cy.get('.duel');
        });
    });
});

it('offers the system’s share sheet and a QR code', PHONE, () => {
  visit(
    'maze?mode=walk',
    { 'maze-walk': WALK },
    (page) => (page.navigator.share = cy.stub().as('share').resolves()),
  );
  walkOut();
  cy.get('[data-result=won] [data-stat=result]').should('contain', '0:0');
  cy.get('.surface').should(([field]) => {
    const card = field.ownerDocument.querySelector('[data-result]').getBoundingClientRect();
    expect(field.getBoundingClientRect().bottom, 'the field ends above the card').to.be.below(
      card.top + 1,
    );
  });
  tap('Challenge a friend');
  tap('Send');
  cy.get('.copyable')
    .invoke('val')
    .then((url) => cy.get('@share').should('be.calledWithMatch', { url }));
  tap('QR code');
  cy.get('.qr').should(([code]) => {
    expect(code.naturalWidth).to.be.above(0);
    expect(code.getBoundingClientRect().bottom, 'all of it is in view').to.be.below(700);
  });
});

it('gathers the answers to a challenge in a table, which the menu shows again', PHONE, () => {
  const trail = [0, 1, 2, 7, 12, 13, 14];
  const walkIn = (time) => {
    const times = trail.map((_, step) => (step < 2 ? 0 : time));
    return envelope('maze-walk', { maze: WALK.maze, trail, times, time }, 4);
  };
  const run = walkIn(5000);
  const answer = (name, time) =>
    envelope('challenge', {
      run: walkIn(time),
      isHelped: false,
      name,
      mode: 'maze-walk',
      answers: hashOf(run),
    });
  const expectRows = (...rows) =>
    cy
      .get('.ranking li')
      .should((all) => expect([...all].map(({ textContent }) => textContent)).to.deep.equal(rows));

  visit('maze?mode=walk', { 'challenges-sent': [{ run, isHelped: false }] });
  openFile(answer('<i>Ben</i>', 7000));
  cy.get('.duel [data-face=unknown]');
  openFile(answer('Cleo', 3000));
  result().should('contain', 'Your place: 2 of 3');
  expectStored('challenges-sent-answers', ([{ answers }]) => expect(answers).to.have.length(2));
  goTo('#/');
  reload('menu');
  cy.contains('button', 'Friends’ answers').scrollIntoView();
  tap('Friends’ answers');
  expectRows('1Cleo0:03.00', '2You0:05.00', '3<i>Ben</i>0:07.00');
});

/** How many colours the middle of the picture's photo has. An empty photo has one. */
function coloursInPhoto([image]) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1080, height: 1350 });
  const brush = canvas.getContext('2d');
  brush.drawImage(image, 0, 0);
  return new Set(new Uint32Array(brush.getImageData(420, 500, 300, 130).data.buffer)).size;
}

for (const [renderer, options] of Object.entries({ 'a plain canvas': {}, WebGL: ON_WEBGL }))
  it(
    `saves a result as a picture with its board, from ${renderer}`,
    { ...PHONE, ...options },
    () => {
      visit('mines', { 'mines-game': DEALT });
      GAMES.mines.anna();
      tap('Share a picture');
      cy.get('.shared-picture img').should((image) =>
        expect(coloursInPhoto(image)).to.be.above(20),
      );
      tap('Save the picture');
      const name = `recess-arcade-mines-${new Date().toLocaleDateString('sv')}.png`;
      downloaded(name, 'latin1').should('match', /^.PNG/);
    },
  );
