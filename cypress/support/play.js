import { store } from './storage';

export const cdp = (command, params) =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));

export const PHONE = { viewportWidth: 390, viewportHeight: 700 };

/** Passes WebGL off as a graphics card. Emulated, it slows every event of a moving game. */
export const ON_WEBGL = { env: { graphics: 'A graphics card' } };

export function arrive(scene) {
  cy.get(`body[data-scene=${scene}]`);
}

/** Opens a route, with `stored` entries already in storage. */
export function visit(route, stored = {}, prepare = () => {}) {
  store(stored);
  cy.visit(`#/${route}`, { onBeforeLoad: prepare });
  arrive(route.split('?')[0] || 'menu');
}

export const goTo = (hash) => cy.window().then((page) => void (page.location.hash = hash));

export function reload(scene) {
  cy.reload();
  arrive(scene);
}

export const stat = (name) => cy.get(`.score [data-stat=${name}]`);
export const expectStat = (name, check) =>
  stat(name).should((figure) => check(Number(figure.text().replaceAll(',', ''))));
export const status = () => cy.get('.notice [role=status]');
export const alert = () => cy.get('.notice [role=alert]');

export const button = (name) =>
  cy
    .get('button')
    .filter((_, element) => (element.ariaLabel ?? element.textContent) === name)
    .last();

/** In a game the options are closed at first. This opens them, unless they are open already or the screen has none. */
export function openOptions() {
  cy.get('body').then((body) => {
    const isClosed = body.find('.screen').length > 0 && body.find('.panel, dialog').length === 0;
    if (isClosed && body.find('[data-result]').length === 0) button('Options').realClick();
  });
}

const IN_OPTIONS = ['How to play', 'Settings', 'Looks', 'Files', 'Share a link', 'Open a link'];

export function click(name) {
  if (IN_OPTIONS.includes(name)) openOptions();
  return button(name).should('be.enabled').realClick();
}

/** Uses a button of the Files menu, and closes the menu if that has not. */
export function clickInFiles(name) {
  click('Files');
  click(name);
  cy.get('body').then((body) => {
    if (body.find('#dialog-title').text() === 'Files') click('Close');
  });
}

export function chooseMode(id) {
  cy.get('.mode-switch').realClick();
  cy.get(`[data-opens=${id}]`).realClick();
  cy.get(`[data-mode=${id}]`);
}

export const result = () => cy.get('[data-result]');

export function clickOnResult(name) {
  result().should(([card]) => expect(card.getAnimations(), 'the card lies still').to.be.empty);
  click(name);
}

export const putResultAway = () => clickOnResult('Put the result away');

/** A tap on a button, once it takes one. */
export const tap = (name) => button(name).should('be.enabled').realTouch();

export function fill(label, text) {
  cy.contains('label', label).find('input').realClick({ clickCount: 3 });
  cy.realType(text);
}

export const choose = (label, option) =>
  cy.get(`select[aria-label="${label}"]`).select(option, { force: true });

export function openFile(contents, fileName = 'file.txt') {
  cy.get('input[type=file]').selectFile(
    contents.startsWith('src/') ? contents : { contents: Cypress.Buffer.from(contents), fileName },
    { force: true },
  );
}

export const downloaded = (name, encoding) =>
  cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`, encoding);

/** Yields a saved file's text. A download is on the disk before it is whole, so this waits until it parses. */
export const downloadedSave = (name) =>
  downloaded(name, null)
    .should((bytes) => JSON.parse(bytes.toString()))
    .then(String);

/** A notice can resize the field, and the scene publishes its new view only once the canvas has followed. */
const canvas = () =>
  cy.get('.surface canvas[data-view]').should(([{ offsetWidth, offsetHeight, parentElement }]) => {
    const lag = [
      parentElement.offsetWidth - offsetWidth,
      parentElement.offsetHeight - offsetHeight,
    ];
    const pixel = 1 / Cypress.env('pixelRatio');
    expect(Math.max(...lag.map(Math.abs)), 'the canvas fills its field').to.be.at.most(pixel);
  });
const viewOf = (element) => JSON.parse(element[0].dataset.view);

const nextFrame = (page) => new Promise((drawn) => page.requestAnimationFrame(drawn));

/** Waits two frames, since a sleeping scene takes one to wake and draws the last move in the next. */
export function view() {
  cy.window().then((page) => nextFrame(page).then(() => nextFrame(page)));
  return canvas().then(viewOf);
}
export const expectView = (check) => canvas().should((element) => check(viewOf(element)));

/** Cypress scales the page into a frame, and real events are aimed at its own window. */
function inWindow(element, { x, y }) {
  const frame = top.document.querySelector('iframe.aut-iframe').getBoundingClientRect();
  const scale = frame.width / element.ownerDocument.defaultView.innerWidth;
  const box = element.getBoundingClientRect();
  return { x: frame.x + (box.x + x) * scale, y: frame.y + (box.y + y) * scale };
}

/** A place is a function from the scene's published view to a point of the canvas, or a selector. */
function locate(places, use) {
  canvas().then((element) => {
    const points = places.map((place) => {
      if (typeof place === 'function') return inWindow(element[0], place(viewOf(element)));
      const target = element[0].ownerDocument.querySelector(place);
      return inWindow(target, { x: target.offsetWidth / 2, y: target.offsetHeight / 2 });
    });
    use(points);
  });
}

const BUTTONS = { left: 1, right: 2, middle: 4 };

function mouseEvent(type, place, button, buttons) {
  locate([place], ([point]) =>
    cdp('Input.dispatchMouseEvent', { type, ...point, button, buttons, clickCount: 1 }),
  );
}

export const mouse = {
  down: (place, button = 'left', held = 0) =>
    mouseEvent('mousePressed', place, button, BUTTONS[button] | held),
  move: (place) => mouseEvent('mouseMoved', place, 'left', 1),
  up: (place, button = 'left', held = 0) => mouseEvent('mouseReleased', place, button, held),
  click(place, button) {
    mouse.down(place, button);
    mouse.up(place, button);
  },
  drag(...places) {
    mouse.down(places[0]);
    places.slice(1).forEach(mouse.move);
    mouse.up(places.at(-1));
  },
};

const send = (type, points) =>
  Cypress.automation('remote:debugger:protocol', {
    command: 'Input.dispatchTouchEvent',
    params: { type, touchPoints: points.map((point, id) => ({ ...point, id })) },
  });

export const touch = {
  down: (...places) => locate(places, (points) => cy.then(() => send('touchStart', points))),
  move: (...places) => locate(places, (points) => cy.then(() => send('touchMove', points))),
  up: () => cy.then(() => send('touchEnd', [])),
  /** In one go, so that a slow machine cannot turn a tap into a long press or a flick into a drag. */
  swipe: (...places) =>
    locate(places, ([first, ...rest]) =>
      cy.then(() =>
        Promise.all([
          send('touchStart', [first]),
          ...rest.map((point) => send('touchMove', [point])),
          send('touchEnd', []),
        ]),
      ),
    ),
  tap: (place) => touch.swipe(place),
};

const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

export const key = {
  down: (code) =>
    cdp('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code,
      key: code,
      windowsVirtualKeyCode: KEY_CODES[code],
    }),
  up: (code) =>
    cdp('Input.dispatchKeyEvent', {
      type: 'keyUp',
      code,
      key: code,
      windowsVirtualKeyCode: KEY_CODES[code],
    }),
  press: (...keys) => keys.forEach((each) => cy.realPress(each, { pressDelay: 0 })),
};

export function hideTab() {
  cy.document().then((page) => {
    Object.defineProperty(page, 'hidden', { value: true, configurable: true });
    page.dispatchEvent(new Event('visibilitychange'));
    delete page.hidden;
  });
}

export const spoken = () => cy.get('#announcer');

/** Yields the fragment of the link in the open dialog. */
export const linkInDialog = () =>
  cy
    .get('.copyable')
    .invoke('val')
    .then((link) => new URL(link).hash);

export function sharedLink() {
  click('Share a link');
  return linkInDialog();
}
