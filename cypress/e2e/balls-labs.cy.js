import {
  alert,
  button,
  choose,
  click,
  clickInFiles,
  downloaded,
  expectStat,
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

  it('is worked by keys, and saves its readings with their units', () => {
    visit('balls?mode=gas');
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
