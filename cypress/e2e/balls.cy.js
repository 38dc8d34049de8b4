import {
  button,
  choose,
  click,
  clickInFiles,
  downloaded,
  downloadedSave,
  expectStat,
  expectView,
  key,
  mouse,
  openFile,
  openOptions,
  PHONE,
  reload,
  result,
  stat,
  status,
  tap,
  touch,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const pack = (discs) =>
  Cypress.Buffer.from(
    Float64Array.from(
      discs.flatMap(([x, y, radius, vx = 0, vy = 0]) => [x, y, x - vx, y - vy, radius, 100, -1, 0]),
    ).buffer,
  ).toString('base64');
const worldOf = (width, height, discs) => ({
  bounds: { x: 0, y: 0, width, height },
  laws: { gravityX: 0, gravityY: 0, restitution: 1 },
  rectangles: [],
  discs: pack(discs),
  impulses: '',
});

function discsOf({ world }) {
  const values = new Float64Array(
    Uint8Array.from(atob(world.discs), (byte) => byte.charCodeAt(0)).buffer,
  );
  return Array.from({ length: values.length / 8 }, (_, disc) => ({
    x: values[8 * disc],
    y: values[8 * disc + 1],
    vx: values[8 * disc] - values[8 * disc + 2],
  }));
}

const at =
  (across, down) =>
  ({ x, y, scale, turned }) => ({
    x: x + (turned ? down : across) * scale,
    y: y + (turned ? across : down) * scale,
  });

describe('the playground', () => {
  const PLAYGROUND = {
    world: worldOf(800, 800, [
      [200, 200, 40],
      [200, 600, 40],
    ]),
    experiment: 'free',
    size: 10,
    speed: 0,
    steps: 0,
    toPour: 0,
    random: [1, 2, 3, 4],
  };
  const start = () => visit('balls?mode=playground', { 'balls-playground': PLAYGROUND });

  it('adds, pours, draws and erases, and survives a reload and a file', () => {
    start();
    mouse.click(at(600, 100));
    expectStat('balls', (balls) => expect(balls).to.be.at.least(3));
    mouse.down(at(600, 400));
    expectStat('balls', (balls) => expect(balls).to.be.above(8));
    mouse.up(at(600, 400));
    key.press('t');
    mouse.drag(at(310, 710), at(490, 710));
    key.press('t');
    mouse.click(at(310, 710));
    reload('balls');
    expectStored('balls-playground', ({ world }) => expect(world.rectangles).to.have.length(9));
    clickInFiles('Download the playground');
    choose('Experiment', 'Newton’s cradle');
    click('Replace');
    status().should('contain', 'only the last ball leaves');
    downloadedSave('playground.json').then((file) => openFile(file, 'playground.json'));
    expectStored('balls-playground', ({ world }) => expect(world.rectangles).to.have.length(9));
  });

  it('follows its sliders, steps once, and saves its plots', () => {
    start();
    cy.contains('label', 'Gravity').find('input').realClick({ position: 'right' });
    expectStored('balls-playground', (saved) => expect(discsOf(saved)[0].y).to.be.above(200));
    click('One step');
    button('Resume');
    cy.contains('.slider', 'Balls').find('input').realClick({ position: 'right' });
    stat('balls').should('have.text', '5000');
    click('energy.csv');
    downloaded('energy.csv').should('match', /^seconds,kinetic_J,potential_J,total_J\n[\d.,]+\n/);
    click('speeds.csv');
    downloaded('speeds.csv').should((text) => {
      const counts = text
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => Number(line.split(',')[2]));
      expect(Cypress._.sum(counts)).to.equal(5000);
    });
    click('Fill the screen: Speeds');
    cy.get('dialog .chart canvas').should(([plot]) =>
      expect(plot.offsetWidth).to.be.above(0.9 * Cypress.config('viewportWidth')),
    );
  });

  it('explains an experiment that is chosen with Walls in hand', () => {
    visit('balls?mode=playground');
    key.press('t');
    status().should('contain', 'draw a wall');
    choose('Experiment', 'A Galton board');
    status().should('contain', 'The line is the binomial');
    cy.contains('.chart', 'Bins').scrollIntoView();
    cy.contains('.chart', 'Bins').find('canvas');
  });

  it('fills a phone’s width on a first visit', { viewportWidth: 390, viewportHeight: 844 }, () => {
    visit('balls?mode=playground');
    // A margin of 10, and the field's sides are rounded to whole bricks.
    expectView(({ x }) => expect(x).to.be.below(15));
  });

  it('lets two fingers carry two balls at once', PHONE, () => {
    start();
    touch.down(at(200, 200), at(200, 600));
    touch.move(at(600, 200), at(500, 600));
    expectStored('balls-playground', (saved) =>
      expect(discsOf(saved).map(({ x }) => Math.round(x / 20))).to.deep.equal([30, 25]),
    );
    touch.up();
  });
});

describe('Fence', () => {
  /** A level's field as it is stored, with balls that stand still. */
  const level = (number, places) => ({
    'balls-level': {
      number,
      world: worldOf(
        600,
        400,
        places.map((place) => [...place, 14]),
      ),
      filled: '0'.repeat(384),
      penned: [],
      taken: [],
      lives: 3,
      score: 0,
      broken: 0,
      peak: 0,
      slowFor: 0,
      chewsFor: 0,
      swiftWalls: 0,
    },
  });

  it('is what the card opens, and is cleared by swipes for stars that stay', PHONE, () => {
    visit('balls', level(1, [[50, 50]]));
    cy.get('[data-mode=levels]');
    touch.swipe(at(312, 200), at(312, 260));
    stat('filled').should('have.text', '50%');
    touch.swipe(at(100, 112), at(160, 112));
    result().should('contain', 'Level 1 is cleared').find('.stars .won').should('have.length', 3);
    tap('Next level');
    stat('level').should('have.text', '2');
    reload('balls');
    tap('Level 2 of 30');
    button('Level 1, 3 stars');
    tap('Level 7, 0 stars');
    stat('level').should('have.text', '7');
  });

  it('begins with lambs and chicks on the new map, and flies points to the score', () => {
    visit('balls');
    stat('lives').should('have.text', '5');
    mouse.drag(at(562, 250), at(562, 290));
    cy.get('.flying-points').should('contain', '+');
    expectStored('balls-level', ({ edition }) => expect(edition).to.equal(2));
  });

  it('takes a wall’s direction from a drag, and scores a gem and a pen', () => {
    visit(
      'balls',
      level(2, [
        [550, 350],
        [50, 50],
        [300, 200],
        [200, 330],
      ]),
    );
    mouse.drag(at(300, 287), at(340, 287));
    stat('score').should('have.text', '60');
    mouse.drag(at(487, 350), at(487, 390));
    stat('score').should('have.text', String(110 + 300));
    mouse.click(at(412, 100));
    stat('filled').should('have.text', '34%');
    stat('score').should('have.text', String(340 + 300 + 200));
  });
});

describe('Endless', () => {
  const FENCE = {
    world: worldOf(
      600,
      400,
      [30, 60, 90].map((x) => [x, 100, 9, 0, 2]),
    ),
    filled: btoa('\0'.repeat(75)),
    level: 1,
    lives: 3,
    score: 0,
    random: [1, 2, 3, 4],
  };
  const start = () => visit('balls?mode=fence', { 'balls-fence': FENCE });

  it('is cleared by mouse and keys, and keeps the record', () => {
    start();
    mouse.click(at(410, 200));
    stat('filled').should('have.text', '33%');
    key.press(...Array(3).fill(['Shift', 'ArrowLeft']), 'ArrowLeft', 'Space');
    status().should('contain', 'Level 1 is cleared');
    key.press('Enter');
    stat('lives').should('have.text', '4');
    openOptions();
    cy.get('[data-stat=best-score]').should('have.text', '1100');
  });

  it('grows the way that a finger swipes, and loses a life to a ball', PHONE, () => {
    start();
    touch.swipe(at(310, 200), at(310, 260));
    stat('filled').should('have.text', '50%');
    touch.swipe(at(30, 200), at(30, 260));
    stat('lives').should('have.text', '2');
  });
});
