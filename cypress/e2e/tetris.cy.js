import {
  arrive,
  button,
  cdp,
  choose,
  click,
  clickInFiles,
  downloadedSave,
  expectView,
  goTo,
  key,
  ON_WEBGL,
  openFile,
  openOptions,
  PHONE,
  putResultAway,
  reload,
  result,
  stat,
  status,
  tap,
  touch,
  visit,
} from '../support/play';
import { expectStored, stored } from '../support/storage';

const rules = {
  width: 10,
  height: 20,
  hiddenRows: 20,
  pieces: 'tetrominoes',
  entry: 'middle',
  kicks: true,
  gravity: [600_000],
  lock: { delay: 600_000, resets: 15 },
  clearDelay: 0,
  nextPieces: 5,
  hold: true,
  ghost: true,
  scoring: 'spins',
  goal: { rows: 1 },
};
const pieces = [
  ['T', 6, 0, 3],
  ['I', 7, 0, 3],
  ['I', 7, 0, 3],
  ['O', 3, 0, 4],
];
const GAME = {
  'tetris-game:tetromino-sprint': {
    rules,
    time: 0,
    pieces,
    gaps: [],
    random: [1, 2, 3, 4],
    inputs: [],
  },
};

const expectPiece = (wanted) => expectView(({ piece }) => expect(piece).to.include(wanted));
const at =
  (column, row) =>
  ({ x, y, side }) => ({ x: x + column * side, y: y + row * side });

function proceed(label) {
  click(label);
  cy.get('.countdown');
  cy.get('.countdown').should('not.exist');
}

function start(extra = {}, prepare = undefined) {
  visit('tetris?mode=tetromino-sprint', { ...GAME, ...extra }, prepare);
  proceed('Start');
}

function slideTo(direction, x) {
  key.down(direction);
  expectPiece({ x });
  key.up(direction);
}

describe('Domino Tetris', () => {
  it('opens the Marathon, which is lost by dropping blindly, and keeps the records', () => {
    visit('tetris');
    cy.get('.patch-lesson').should('contain', '+360');
    expectView(({ landscape }) => expect(landscape).to.equal(0));
    proceed('Start');
    key.press('Space', 'r', 'Space');
    cy.get('dialog').should('contain', 'Give up the game');
    click('Cancel');
    proceed('Resume');
    key.press(...Array(18).fill('Space'));
    status().should('contain', 'The well is full.');
    result().should('not.contain', 'MAS SMOLU');
    putResultAway();
    openOptions();
    cy.get('[data-stat=best-score]').should('not.have.text', '0');
    cy.get('.mode-switch').realClick();
    cy.contains('label', 'Tetrominoes').realClick();
    cy.contains('dialog button', 'Two minutes').realClick();
    cy.location('hash').should('equal', '#/tetris?mode=tetromino-attack');
    stat('time').should('have.text', '2:00');
  });

  it('offers the classic seven and a starting level, whose landscape lies behind a well of full height', () => {
    visit('tetris');
    click('The classic seven');
    cy.get('[data-mode=tetromino]');
    // A click can miss the card while the scene is starting and the card is still arriving.
    arrive('tetris');
    cy.get('.card').should(([card]) => expect(card.getAnimations()).to.be.empty);
    click('Level 5');
    expectStored('tetris-game:tetromino', ({ rules }) => expect(rules.firstLevel).to.equal(5));
    reload('tetris');
    stat('level').should('have.text', '5');
    cy.get('.surface canvas').then(([{ clientHeight }]) =>
      expectView(({ landscape, height }) => {
        expect(landscape).to.equal(4);
        expect(height).to.be.above(0.85 * clientHeight);
      }),
    );
  });

  it('finishes a sprint by keys, then replays it, saves it and races its ghost', () => {
    start();
    key.press('c');
    expectView(({ held }) => expect(held).to.equal('T'));
    slideTo('ArrowLeft', 0);
    key.press('Space');
    slideTo('ArrowRight', 6);
    key.press('Space', 'Space');
    status().should('contain', 'Finished!');
    result().should('contain', 'Keys a piece: 2.0');
    putResultAway();
    clickInFiles('Download Best game');
    downloadedSave('tetromino-sprint-replay.json').then(openFile);
    stat('rows').should('have.text', '1/1');
    cy.get('.scrubber input').realClick({ position: 'left' });
    stat('rows').should('have.text', '0/1');
    cy.get('[aria-label="Back to the menu"]').realClick();
    arrive('menu');
    goTo('#/tetris?mode=tetromino-sprint');
    arrive('tetris');
    cy.get('.scrubber').should('not.exist');
    downloadedSave('tetromino-sprint-replay.json').then(openFile);
    click('Race it');
    expectView(({ ghost, piece }) => expect([ghost, piece.shape]).to.deep.equal([3, 'T']));
  });

  it('lets go of every key when it loses focus, and comes back paused after a reload', () => {
    start({ 'tetris-handling': { repeatDelay: 400, repeatRate: 0, softRate: 0, buttons: 'none' } });
    key.down('ArrowLeft');
    expectPiece({ x: 0 });
    cy.window().trigger('blur');
    cy.get('.card').should('contain', 'Paused');
    stored('tetris-game:tetromino-sprint').then(({ inputs }) =>
      expect(inputs.at(-1).slice(1)).to.deep.equal([0, 0]),
    );
    key.up('ArrowLeft');
    reload('tetris');
    proceed('Resume');
    key.press('z');
    expectPiece({ x: 0, turn: 3 });
  });

  it('turns by 180°, and takes other keys while Ctrl, bound to Hold, is down', () => {
    start();
    key.press('a');
    expectPiece({ shape: 'T', turn: 2 });
    openOptions();
    click('Keys and handling');
    cy.get('[data-action=hold] button').realClick();
    key.press('Meta');
    cy.get('dialog').should('contain', 'belongs to the system');
    key.press('Control');
    click('Close');
    proceed('Resume');
    key.press(['Control', 'z']);
    expectPiece({ shape: 'I', turn: 3 });
  });

  it('tells a Turkish keyboard’s two I keys apart', () => {
    visit('tetris');
    openOptions();
    click('Keys and handling');
    for (const [action, code, typed, shown] of [
      ['flip', 'KeyI', 'ı', 'I'],
      ['hold', 'Quote', 'i', 'İ'],
    ]) {
      cy.get(`[data-action=${action}] button`).realClick();
      cy.contains('Press a key');
      cdp('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key: typed });
      cy.get(`[data-action=${action}] button`).should('have.text', shown);
    }
  });

  it('digs as deep as chosen, and counts the pieces', () => {
    visit('tetris?mode=dig');
    click('18 rows');
    proceed('Start');
    key.press('Space');
    stat('pieces').should('have.text', '1');
    reload('tetris');
    stat('rows').should('contain', '/18');
  });

  it(
    'has buttons for each thumb on a phone on its side',
    { viewportWidth: 740, viewportHeight: 360 },
    () => {
      start({
        'tetris-handling': { repeatDelay: 400, repeatRate: 0, softRate: 0, buttons: 'right' },
      });
      // The buttons are only for a finger.
      cy.get('[data-pad]').should('not.exist');
      touch.tap('.bar-middle');
      cy.get('[data-pad=left]').should(([pad]) =>
        expect(pad.getBoundingClientRect().x).to.be.below(100),
      );
      cy.get('[data-pad=turn]').should(([pad]) =>
        expect(pad.getBoundingClientRect().x).to.be.above(580),
      );
      touch.tap('[data-pad=left]');
      touch.tap('[data-pad=turn]');
      expectPiece({ x: 2, turn: 1 });
      // A gesture may begin beside the field.
      touch.tap(({ x, y }) => ({ x: x + 380, y }));
      expectPiece({ x: 2, turn: 2 });
    },
  );

  it('starts where gamepads are forbidden, and waits while its picture is lost', ON_WEBGL, () => {
    start({}, (page) => {
      page.navigator.getGamepads = () => {
        throw new page.DOMException('Forbidden by a permissions policy.', 'SecurityError');
      };
    });
    cy.get('.surface canvas').then(([canvas]) => {
      const context = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      context.loseContext();
      status().should('contain', 'lost the picture');
      click('Resume');
      cy.get('.card').should('contain', 'Paused');
      cy.then(() => context.restoreContext());
    });
    status().should('not.contain', 'lost the picture');
    proceed('Resume');
    key.press('ArrowUp');
    expectPiece({ turn: 1 });
  });

  it('takes a gamepad', () => {
    const pad = {
      mapping: 'standard',
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      axes: [0, 0],
    };
    start({}, (page) => (page.navigator.getGamepads = () => [null, pad]));
    cy.then(() => (pad.axes[0] = 1));
    expectPiece({ x: 7 });
    cy.then(() => (pad.buttons[9].pressed = true));
    cy.get('.card').should('contain', 'Paused');
  });

  it('follows a finger: drag, tap, flick up and flick down', PHONE, () => {
    start();
    touch.down(at(5, 8));
    touch.move(at(3, 8.4));
    touch.move(at(3, 9.9));
    touch.up();
    expectPiece({ shape: 'T', x: 1, y: -1 });
    touch.tap(at(5, 8));
    expectPiece({ turn: 1 });
    touch.swipe(at(5, 12), at(5, 10), at(5, 7));
    expectPiece({ shape: 'I' });
    touch.swipe(at(5, 2), at(5, 17));
    expectView(({ placed }) => expect(placed).to.equal(1));
    cy.window().its('scrollY').should('equal', 0);
  });

  it('has buttons of which two can be held at once', PHONE, () => {
    start();
    button('Options').realTouch();
    tap('Keys and handling');
    choose('On-screen buttons', 'Turn with the left hand');
    button('Close').realTouch();
    tap('Resume');
    cy.get('.card').should('not.exist');
    cy.get('.countdown').should('not.exist');
    touch.down('[data-pad=right]', '[data-pad=soft]');
    expectPiece({ x: 7, y: 18 });
    touch.up();
    touch.tap('[data-pad=drop]');
    expectView(({ placed }) => expect(placed).to.equal(1));
  });
});
