import {
  arrive,
  choose,
  click,
  expectView,
  goTo,
  key,
  PHONE,
  reload,
  stat,
  status,
  tap,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const TALL_PHONE = { viewportWidth: 390, viewportHeight: 844 };
const GAMES = ['mines', 'tetris', 'billiards', 'maze', 'balls'];

describe('the menu', () => {
  it('opens each game by mouse, and Esc and Back leave it', () => {
    visit('');
    GAMES.forEach((game, index) => {
      cy.get(`a[href="#/${game}"]`).realClick();
      arrive(game);
      if (index % 2) cy.go('back');
      else key.press('Escape');
      arrive('menu');
    });
  });

  it('works by arrows and Enter, and Esc closes a dialog first', () => {
    visit('');
    key.press('ArrowDown', 'ArrowRight', 'ArrowLeft', 'Enter');
    arrive('maze');
    click('How to play');
    cy.get('dialog').should('contain', 'Back to the menu');
    key.press('Escape');
    cy.get('dialog').should('not.exist');
    arrive('maze');
    key.press('Escape');
    arrive('menu');
    cy.focused().should('have.attr', 'href', '#/maze');
  });

  it('works by touch', PHONE, () => {
    visit('');
    cy.get('a[href="#/balls"]').realTouch();
    arrive('balls');
  });

  it('follows the browser’s language, and keeps what the player chooses', () => {
    visit('', {}, (page) =>
      Object.defineProperty(page.navigator, 'languages', { value: ['de', 'sk-SK'] }),
    );
    cy.contains('Bludisko');
    click('Nastavenia');
    choose('Jazyk', 'Türkçe');
    cy.contains('label', 'Kara tahta').realClick();
    cy.get('dialog [type=range]').realClick({ position: 'right' });
    cy.get('dialog [role=switch]').realClick();
    expectStored('settings', (settings) =>
      expect(settings).to.include({ muted: true, volume: 100 }),
    );
    reload('menu');
    cy.get('html').should('have.attr', 'lang', 'tr').and('have.attr', 'data-theme', 'dark');
    cy.contains('Mayın Tarlası');
  });

  it('has all five games on a phone’s first screen, under the game to continue', TALL_PHONE, () => {
    visit('maze?mode=walk');
    key.press('ArrowRight', 'ArrowDown');
    goTo('#/billiards');
    arrive('billiards');
    key.press('Space', ...Array(6).fill('ArrowDown'), 'Enter');
    stat('shots').should('have.text', '1');
    goTo('#/');
    cy.get('.continue').should('have.text', 'Continue: Turtle Billiards · Puzzles');
    cy.get('.recess a').should('have.length', 5);
    cy.get('.game-card')
      .last()
      .should(([card]) => expect(card.getBoundingClientRect().bottom).to.be.below(844));
  });

  it('gives the stickers that older records prove', () => {
    visit('', { 'maze-walk-records': { 10: { time: 90_000, detour: 4 } } });
    click('Sticker book');
    cy.get('.stickers img').should('have.length', 37);
    cy.get('.stickers .earned').should('have.length', 1).and('contain', 'Explorer');
  });
});

describe('from a first visit, within three taps', PHONE, () => {
  const tapLink = (name) => cy.contains('.mode-links a', name).realTouch();

  beforeEach(() => visit(''));

  it('Tetromino starts', () => {
    tapLink('Tetromino');
    arrive('tetris');
    tap('Start');
    cy.get('[data-mode=tetromino]');
    expectView(({ piece }) => expect(piece.y).to.be.above(-1));
  });

  it('Fence starts', () => {
    tapLink('Fence');
    arrive('balls');
    expectStored('balls-level', ({ log }) => expect(log.steps).to.be.above(0));
  });

  it('a match against a friend starts', () => {
    tapLink('Match');
    arrive('billiards');
    cy.contains('label', 'A friend').realTouch();
    status().should('contain', 'Blue to play');
  });
});

it('the site has the licence notices of what it bundles', () => {
  cy.request('licences.txt').then(({ body }) => {
    for (const name of [
      'phaser',
      'eventemitter3',
      'matter-js',
      'preact',
      'valibot',
      'workbox-core',
    ])
      expect(body).to.match(new RegExp(`^${name} [\\d.]+\\n\\n(.*\\n){0,5}.*Copyright`, 'm'));
    expect(body).to.contain('SIL OPEN FONT LICENSE');
  });
});
