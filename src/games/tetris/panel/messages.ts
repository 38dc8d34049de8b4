import { phrases, type Phrase } from '../../../core/phrase';
import type { Action } from '../rules/state';

export const actionNames: Record<Action, Phrase> = phrases({
  left: ['Left', 'Balra', 'Doľava', 'Sola'],
  right: ['Right', 'Jobbra', 'Doprava', 'Sağa'],
  turn: ['Turn', 'Forgatás', 'Otočiť', 'Döndür'],
  fast: ['Fall fast', 'Gyors esés', 'Rýchly pád', 'Hızlı düşür'],
  turnBack: ['Turn back', 'Forgatás vissza', 'Otočiť späť', 'Ters döndür'],
  soft: ['Soft drop', 'Leengedés', 'Spustiť', 'Yavaş indir'],
  drop: ['Hard drop', 'Ledobás', 'Zhodiť', 'Anında indir'],
  hold: ['Hold', 'Tartalék', 'Odložiť', 'Sakla'],
  down: ['One row down', 'Egy sorral lejjebb', 'O riadok nižšie', 'Bir satır aşağı'],
  repeatDelay: [
    'Delay before repeat',
    'Ismétlés előtti várakozás',
    'Čakanie pred opakovaním',
    'Yineleme gecikmesi',
  ],
  repeatRate: [
    'Time between repeats',
    'Ismétlések közti idő',
    'Čas medzi opakovaniami',
    'Yinelemeler arası süre',
  ],
  softRate: [
    'Soft drop, per row',
    'Leengedés, soronként',
    'Spúšťanie, na riadok',
    'Yavaş indirme, satır başına',
  ],
});

export const say = phrases({
  rows: ['Rows', 'Sor', 'Riadky', 'Satır'],
  keys: ['Keys', 'Billentyűk', 'Klávesy', 'Tuşlar'],
  pressKey: ['Press a key', 'Nyomj egy gombot', 'Stlač kláves', 'Bir tuşa bas'],
  usualKeys: [
    'Back to the usual keys',
    'Eredeti billentyűk',
    'Pôvodné klávesy',
    'Varsayılan tuşlara dön',
  ],
  normalDelay: [
    'Normal delay, ms',
    'Rendes várakozás, ms',
    'Bežná pauza, ms',
    'Normal gecikme, ms',
  ],
  fastDelay: ['Fast delay, ms', 'Gyors várakozás, ms', 'Rýchla pauza, ms', 'Hızlı gecikme, ms'],
  textSkin: ['Text screen', 'Szöveges képernyő', 'Textová obrazovka', 'Metin ekranı'],
  ready: ['Ready?', 'Mehet?', 'Ideme?', 'Hazır mısın?'],
  signature: ['MAS SMOLU', 'MAS SMOLU', 'MAS SMOLU', 'MAS SMOLU'],
  signatureMeans: [
    'Slovak for “you’re out of luck”',
    'Szlovákul: „peched van”',
    'Ďalšia kocka sa už nezmestí.',
    'Slovakça “şansına küs”',
  ],
  lostLine: [
    'MAS SMOLU: bad luck.',
    'MAS SMOLU: peched van.',
    'MAS SMOLU.',
    'MAS SMOLU: şansına küs.',
  ],
  finishedLine: ['Finished!', 'Kész!', 'Hotovo!', 'Bitti!'],
  result: [
    '{score|# point|# points}, {rows|# row|# rows}.',
    '{score} pont, {rows} sor.',
    '{score|# bod|# body|# bodov}, {rows|# riadok|# riadky|# riadkov}.',
    '{score} puan, {rows} satır.',
  ],

  classicTipKeys: [
    '{left} {right} move, {turn} turns, {fast} falls fast.',
    '{left} {right} mozgat, {turn} forgat, {fast} gyorsít.',
    '{left} {right} posun, {turn} otočenie, {fast} rýchly pád.',
    '{left} {right} kaydırır, {turn} döndürür, {fast} hızlandırır.',
  ],
  classicTipTouch: [
    'Move, turn and speed up with the buttons.',
    'A gombokkal mozgass, forgass és gyorsíts.',
    'Tlačidlami posúvaj, otáčaj a zrýchľuj.',
    'Düğmelerle kaydır, döndür ve hızlandır.',
  ],
  ruleRows: [
    'Fill a row from wall to wall and it vanishes.',
    'Ha egy sor faltól falig megtelik, eltűnik.',
    'Riadok zaplnený od steny po stenu zmizne.',
    'Duvardan duvara dolan satır silinir.',
  ],
  ruleClassicTurn: [
    'A piece turns about its top-left corner, and only where it fits.',
    'Az elem a bal felső sarka körül fordul, és csak akkor, ha elfér.',
    'Kocka sa otáča okolo ľavého horného rohu, a to len ak sa zmestí.',
    'Taş sol üst köşesi sabit kalarak ve yalnızca sığıyorsa döner.',
  ],
  ruleEnd: [
    'The game ends when a new piece has no room.',
    'A játéknak vége, ha az új elemnek nincs helye.',
    'Hra sa končí, keď sa nová kocka nezmestí.',
    'Yeni taşa yer kalmayınca oyun biter.',
  ],
});
