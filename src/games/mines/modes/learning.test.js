import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/mines';
import { inLanguage } from '../../../testing/texts';
import { STAGES } from '../rules/school/lessons';

let device, mode;
const openMode = async (id) => (mode = await device.open('mines', drivers[`mines/${id}`].create));
const { finish } = drivers['mines/school'];

beforeEach(() => void (device = new Device()));

describe('the school', () => {
  beforeEach(() => openMode('school'));

  it('takes back a move that was not proved, which costs a star', async () => {
    await mode.begin({ lesson: '1-1', stage: 0 });
    mode.point({ kind: 'open', cell: 0 });
    expect([mode.session.state.opened, mode.slip.value.mines]).toEqual([
      [],
      expect.arrayContaining([0]),
    ]);
    finish(mode);
    expect([mode.slip.value, mode.campaign.bests.all]).toEqual([
      undefined,
      { '1-1/0': { slips: 1, stars: 2 } },
    ]);
  });

  it('neither ticks the best guess nor calls it safe', async () => {
    await mode.begin({ lesson: 'guess', stage: 0 });
    finish(mode);
    const { cell } = mode.session.game.moves.at(-1).move;
    expect(mode.shown.value).toMatchObject({ left: 0, ticked: [], guessed: cell });
    expect(inLanguage(mode.describe(cell))).toMatch(/, the best guess\.$/);
  });

  it('leads through a lesson into its drills, and counts the clean ones in a row', async () => {
    await mode.begin({ lesson: '1-2', stage: 0 });
    const stages = [];
    for (let turn = 0; turn < 6; turn++) {
      stages.push(mode.session.game.setup.stage);
      if (turn === 5) mode.hint();
      finish(mode);
      mode.goOn();
      await settle();
      await openMode('school');
    }
    expect(stages).toEqual([0, 1, 2, undefined, undefined, undefined]);
    expect([mode.drillBests.all, mode.streak]).toEqual([{ '1-2': { streak: 2 } }, 0]);
  });

  it('counts no drill that was seen before', async () => {
    await mode.drill('1-1');
    await mode.retry();
    finish(mode);
    expect([mode.session.isOver, mode.drillBests.all]).toEqual([true, {}]);
  });

  it('gives its sticker with the last position', async () => {
    const earned = [];
    for (const stage of STAGES) {
      await mode.begin(stage);
      finish(mode);
      earned.push(mode.session.result.stickers.includes('mines-school'));
    }
    expect(earned.indexOf(true)).toBe(STAGES.length - 1);
  });
});

it('offers a newcomer the first lesson once', async () => {
  const offers = [
    (await openMode('modern')).offer.isShown.value,
    (await openMode('modern')).offer.isShown.value,
  ];
  expect(offers).toEqual([true, false]);
});

it.each(['modern', 'classic'])(
  'reviews a lost game in %s, and leaves its result as it was',
  async (id) => {
    await openMode(id);
    await mode.files.open(fileOf({ content: '.....*\n*..*..\n......' }));
    for (const line of ['A3', 'B3', 'F3', 'F1']) mode.type(line);
    const { result } = mode.session;
    await mode.review.open();
    expect(inLanguage(mode.review.walkthrough.step.text)).toMatch(/^Move 3 was a guess: /);
    expect(mode.review.guess.value.lesson).toBe('corners');
    mode.review.turnTo(1);
    expect([mode.review.guess.value.cell, mode.shown.value.field.phase]).toEqual([5, 'playing']);
    mode.review.close();
    expect([mode.review.guess.value, mode.session.result]).toEqual([undefined, result]);
  },
);

describe('the analyser', () => {
  beforeEach(() => openMode('analyse'));

  it('follows a stroke, and undoes it as one', async () => {
    await mode.files.open(fileOf({ content: '3x2x1\nHHH\nHHH' }));
    [0, 1, 2].forEach((cell) => mode.paint(cell, '1', cell === 0));
    await settle();
    expect(mode.findings).toMatchObject({ safe: [3, 5], mines: [4] });
    mode.history.undo();
    await settle();
    expect([mode.shared().content, mode.findings.safe]).toEqual(['3x2x1\nHHH\nHHH\n', []]);
  });

  it('ticks no cell from an earlier position once the work on this one is cancelled', async () => {
    await mode.files.open(fileOf({ content: '3x2x1\n111\nHHH' }));
    await settle();
    expect(mode.analysed.analysis.safe).toEqual([3, 5]);
    // A job that is cancelled resolves to undefined.
    vi.spyOn(mode.work, 'run').mockResolvedValue(undefined);
    mode.paint(2, 'H');
    await settle();
    expect(mode.analysed).toBeUndefined();
  });

  it('gives the reason for a cell that is tapped', async () => {
    await mode.files.open(fileOf({ content: '3x2x1\n111\nHHH' }));
    await settle();
    mode.useTool(4);
    await settle();
    expect(inLanguage(mode.walkthrough.steps.value.at(-1).text)).toMatch(/so B2 is a mine\.$/);
  });

  it('keeps its position when a file is refused', async () => {
    const before = mode.session.state;
    await expect(mode.files.open(fileOf({ content: '3x2x1\n111\nHH' }))).rejects.toThrow(
      'unevenRow',
    );
    expect(mode.session.state).toBe(before);
  });
});
