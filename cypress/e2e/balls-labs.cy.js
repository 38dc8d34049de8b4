import {
  alert,
  button,
  choose,
  click,
  clickInFiles,
  downloaded,
  expectStat,
  expectView,
  fill,
  goTo,
  key,
  mouse,
  PHONE,
  reload,
  sharedLink,
  stat,
  status,
  tap,
  touch,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

const rowsOf = (table) =>
  [...table[0].tBodies].flatMap(({ rows }) =>
    [...rows].map((row) => row.innerText.trim().split(/\s+/).join(' ')),
  );
const expectRows = (name, rows) =>
  cy.get(`[data-table=${name}]`).should((table) => expect(rowsOf(table)).to.include.members(rows));
const expectBall = (index, wanted) =>
  expectStored('balls-collisions', ({ setUp }) => expect(setUp.balls[index]).to.include(wanted));

describe('Collisions', () => {
  const metres =
    (across, up = 1.2) =>
    ({ x, y, scale }) => ({ x: x + across * scale, y: y - up * scale });
  const handle =
    (ball, further = 0) =>
    ({ handles, scale }) => ({ ...handles[ball], x: handles[ball].x + further * scale });

  it('checks a prediction against a table of before and after, and goes back and forth', () => {
    visit('balls?mode=collisions');
    expectRows('balls', ['A 2 1.000 2.000 1.000', 'Total 3 2.000 1.000']);
    click('Predict');
    ['1/3', '1,5'].forEach((text, ball) =>
      cy.get('dialog input').eq(ball).realClick().realType(text),
    );
    click('Run and see');
    expectRows('hit', [
      'A after 0.333 0.667 0.111',
      'B after 1.333 1.333 0.889',
      'A predicted 0.333 right',
      'B predicted 1.500 not so',
    ]);
    status().should('contain', 'It came out otherwise');
    expectView(({ labels }) =>
      expect(labels).to.deep.equal(['A 0.33\u00a0m/s', 'B 1.33\u00a0m/s']),
    );
    stat('time').should('contain', '1.38');
    click('One step back');
    reload('balls');
    stat('time').should('contain', '1.37');
    click('Rewind');
    stat('hits').should('have.text', '0');
    clickInFiles('hits.csv');
    downloaded('hits.csv').should('contain', 'B,after,1,1.33333,0,1.33333,0,0.888889');
  });

  it('is set up by dragging, typing and keys, and keeps a value that is refused out', () => {
    visit('balls?mode=collisions');
    mouse.drag(metres(2), metres(2.5), metres(3));
    mouse.drag(handle(1), handle(1, -0.5));
    expectBall(1, { x: 3, vx: -1 });
    fill('Mass (kg)', '0,5');
    expectBall(0, { mass: 0.5 });
    key.press('Tab');
    fill('Mass (kg)', '50');
    key.press('Tab');
    cy.get('.problem').should('contain', 'from 0.1 to 10');
    expectBall(0, { mass: 0.5 });
    key.press('Escape', 'b', 'ArrowRight', ['Shift', 'ArrowLeft']);
    expectBall(1, { x: 2.95, vx: -0.95 });
    key.press('a', ...Array(40).fill('ArrowLeft'), 'p');
    alert().should('contain', 'do not meet');
  });

  it('opens a teacher’s link paused, beside the student’s own set-up', () => {
    visit('balls?mode=collisions');
    choose('Experiment', 'A glancing hit');
    sharedLink().then((link) => {
      click('Close');
      choose('Experiment', 'A row of four');
      goTo(link);
    });
    status().should('contain', 'Your own is kept');
    reload('balls');
    expectRows('balls', ['B 1 0.00 0.00 0.00 0.00 0.000']);
    button('Start');
    cy.contains('label', 'Mine').realClick();
    expectRows('balls', ['E 1 0.000 0.000 0.000']);
  });

  it('shows a tapped ball’s fields on a phone', PHONE, () => {
    visit('balls?mode=collisions');
    touch.tap(metres(2));
    cy.get('dialog').should('contain', 'Ball B');
    fill('v (m/s)', '-2');
    tap('Done');
    expectRows('balls', ['B 1 -2.000 -2.000 2.000']);
  });
});

describe('Gas', () => {
  const at =
    (along) =>
    ({ x, y, scale, turned }) =>
      turned
        ? { x: x + 300 * scale, y: y + along * scale }
        : { x: x + along * scale, y: y + 300 * scale };
  const figure = (name) => cy.get(`.sides [data-stat=${name}]`);

  it('is pumped, heated and squeezed by touch, and mixes once the divider is out', PHONE, () => {
    visit('balls?mode=gas');
    choose('Experiment', 'Hot and cold');
    figure('heavy-b').should('have.text', '80');
    touch.tap(at(750));
    tap('Light');
    tap('Heat');
    figure('light-b').should('have.text', '10');
    figure('temperature-b').should('have.text', '150');
    figure('temperature-a').should('have.text', '500');
    touch.swipe(at(1020), at(900), at(720));
    figure('temperature-b').should(([cell]) => expect(Number(cell.textContent)).to.be.above(220));
    tap('Divider');
    figure('heavy-a').should('not.have.text', '0');
    reload('balls');
    expectStat('particles', (count) => expect(count).to.equal(170));
    expectStored('balls-gas', ({ target }) => expect(target).to.be.closeTo(700, 5));
  });

  it('collects Boyle’s law from a drag, and locks the piston while the area is held', () => {
    const points = () => cy.get('[data-table=points] tbody tr', { timeout: 30_000 });
    visit('balls?mode=gas');
    points().should('have.length', 1);
    mouse.drag(at(1020), at(800), at(520));
    points().should('have.length', 2);
    stat('temperature').should('contain', '300');
    clickInFiles('points.csv');
    downloaded('points.csv').should((text) => {
      const [whole, half] = text
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split(',').map(Number));
      expect([whole[4], half[4]]).to.deep.equal([1500, 750]);
      expect(half[5] / whole[5]).to.be.closeTo(2, 0.15);
    });
    reload('balls');
    cy.contains('.hold label', 'Area').realClick();
    mouse.drag(at(520), at(600), at(700));
    status().should('contain', 'The piston is locked');
    cy.get('.main-plot [aria-label="Clear the points"]').realClick();
    click('Clear');
    expectStored('balls-gas', ({ piston, points }) => {
      expect([piston, points.filter(({ hold }) => hold === 'temperature')]).to.deep.equal([
        500,
        [],
      ]);
    });
  });

  it('is worked by keys, and saves its readings with their units', () => {
    visit('balls?mode=gas');
    choose('Experiment', 'Hot and cold');
    figure('heavy-b').should('have.text', '80');
    cy.get('.surface').focus();
    key.press('Space', '2', 'c', 'ArrowLeft', '.');
    figure('heavy-a').should('have.text', '10');
    figure('temperature-a').should('have.text', '450');
    expectStored('balls-gas', ({ piston }) => expect(piston).to.equal(998));
    click('gas.csv');
    downloaded('gas.csv').should(
      'match',
      /^time_ps,light_K,heavy_K,measured_pressure_mN_per_m,NkT_over_area_mN_per_m\n0,\d+,/,
    );
  });
});

describe('in a lesson', () => {
  function eachLaboratory(check) {
    visit('balls?mode=gas');
    check();
    goTo('#/balls?mode=collisions');
    cy.get('[data-mode=collisions]');
    check();
    goTo('#/balls?mode=playground');
    cy.get('[data-mode=playground]');
    choose('Experiment', 'A Galton board');
    check();
  }

  it(
    'has the field and a plot in sight at 800×600',
    { viewportWidth: 800, viewportHeight: 600 },
    () => {
      eachLaboratory(() =>
        cy.get('.surface canvas, .main-plot canvas').should((canvases) => {
          const [field, plot] = [...canvases].map((canvas) => canvas.getBoundingClientRect());
          expect(canvases).to.have.length(2);
          expect(field.right).to.be.at.most(plot.left);
          for (const { left, top, right, bottom, width, height } of [field, plot]) {
            expect(Math.min(left, top, 800 - right, 600 - bottom)).to.be.at.least(0);
            expect(Math.min(width, height)).to.be.above(200);
          }
        }),
      );
    },
  );

  it('writes its figures large at 1920×1080', { viewportWidth: 1920, viewportHeight: 1080 }, () => {
    visit('balls?mode=collisions');
    for (const part of ['.surface canvas', '.readings td', '.main-plot .drawing', '.main-plot li'])
      cy.get(part).should(([first]) =>
        expect(parseFloat(getComputedStyle(first).fontSize)).to.be.at.least(33),
      );
  });
});
