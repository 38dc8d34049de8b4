import { phrases } from '../../../core/phrase';

export const say = phrases({
  tooLong: [
    'This game is longer than the limit of {hours} hours.',
    'Ez a játék hosszabb a megengedett {hours} óránál.',
    'Táto hra je dlhšia než limit {hours} hodín.',
    'Bu oyun, {hours} saatlik sınırdan uzun.',
  ],
  endedAtLimit: [
    'A game lasts {hours} hours at most.',
    'Egy játék legfeljebb {hours} óráig tart.',
    'Hra trvá najviac {hours} hodín.',
    'Bir oyun en çok {hours} saat sürer.',
  ],
});
