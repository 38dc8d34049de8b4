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
    cy.get('dialog [type=range]').first().realClick({ position: 'right' });
    cy.get('dialog [type=range]').last().realClick({ position: 'left' });
    cy.get('dialog [role=switch]').realClick();
    expectStored('settings', (settings) =>
      expect(settings).to.include({ muted: true, volume: 100, musicVolume: 0 }),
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

  it('opens the school exercises from its cards, if its route asks for them', () => {
    cy.visit('#/?mode=classic');
    cy.get('.game-link').should((links) =>
      expect([...links].map(({ hash }) => hash)).to.deep.equal(
        GAMES.map((game) => `#/${game}?mode=classic`),
      ),
    );
  });

  it('gives the looks that older stars have earned, and shows the next', () => {
    const three = { steps: 9, stars: 3 };
    visit('', { 'maze-journey-progress': { 'keys-1': three, 'keys-2': three } });
    cy.get('.new-look').should('contain', 'Fox walker');
    click('Wear it');
    expectStored('settings', ({ skins }) => expect(skins).to.deep.equal({ maze: 'fox' }));
    cy.get('.next-look')
      .should('contain', 'Pirate flag')
      .and('contain', '1 more sticker')
      .realClick();
    cy.get('dialog [data-look=maze-robot]').should('be.disabled').and('contain', '24 more stars');
    cy.get('dialog [data-look=mines-plain]').realClick();
    expectStored('settings', ({ skins }) => expect(skins).to.include({ mines: 'plain' }));
  });

  it('gives the stickers that older records prove', () => {
    visit('', { 'maze-walk-records': { 10: { time: 90_000, detour: 4 } } });
    click('Sticker book');
    cy.get('.stickers img').should('have.length', 41);
    cy.get('.stickers .earned').should('have.length', 1).and('contain', 'Explorer');
  });
});

describe('the Classroom', () => {
  it('has every exercise, laboratory and tool, and Esc leads back through it', () => {
    visit('');
    cy.contains('a', 'Classroom').realClick();
    cy.get('.classroom a.mode-choice').should((doors) =>
      expect([...doors].map(({ hash }) => hash.slice(2).replace('?mode=', ' '))).to.deep.equal([
        ...GAMES.map((game) => `${game} classic`),
        ...['playground', 'collisions', 'gas'].map((lab) => `balls ${lab}`),
        'mines analyse',
        'maze solve',
      ]),
    );
    cy.get('.classroom img').should('have.length', 13);
    key.press('ArrowRight', 'Enter');
    cy.get('[data-game=tetris][data-mode=classic]');
    key.press('Escape');
    cy.focused().should('have.attr', 'href', '#/tetris?mode=classic');
    cy.contains('button', 'Worksheets').realClick();
    cy.get('dialog .sheet-preview');
    key.press('Escape');
    cy.get('dialog').should('not.exist');
    key.press('Escape');
    arrive('menu');
  });

  it('takes the place of those modes in a game’s own list', () => {
    visit('maze');
    cy.get('.mode-switch').realClick();
    cy.get('[data-opens]').should('have.length', 1);
    cy.contains('dialog a', 'Classroom').realClick();
    cy.get('.classroom');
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
