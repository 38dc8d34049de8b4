import { phrases } from '../../../core/phrase';

export const say = phrases({
  notACommand: [
    '{command}: not a command. Type a cell such as C4, or C4! to flag it.',
    '{command}: nincs ilyen parancs. Írj egy mezőt, például C4, vagy C4! a megjelöléshez.',
    '{command}: taký príkaz nie je. Napíš políčko, napríklad C4, alebo C4! na označenie.',
    '{command}: böyle bir komut yok. C4 gibi bir hücre, bayrak için C4! yaz.',
  ],
  noSuchColumn: [
    '{command}: the columns are A to {last}',
    '{command}: az oszlopok: A–{last}',
    '{command}: stĺpce sú A až {last}',
    '{command}: sütunlar A ile {last} arasında',
  ],
  noSuchRow: [
    '{command}: the rows are 1 to {last}',
    '{command}: a sorok: 1–{last}',
    '{command}: riadky sú 1 až {last}',
    '{command}: satırlar 1 ile {last} arasında',
  ],
  flagged: [
    '{cell}: the cell is flagged. Take the flag off first with {cell}!',
    '{cell}: a mező meg van jelölve. Előbb vedd le a jelet: {cell}!',
    '{cell}: políčko je označené. Najprv zruš značku: {cell}!',
    '{cell}: hücrede bayrak var. Önce bayrağı kaldır: {cell}!',
  ],
  alreadyOpen: [
    '{command}: the cell is already open',
    '{command}: a mező már nyitva van',
    '{command}: políčko je už odkryté',
    '{command}: hücre zaten açık',
  ],
  standsAlone: [
    '{word}: this command stands alone on its line',
    '{word}: ez a parancs csak egyedül állhat a sorban',
    '{word}: tento príkaz musí byť v riadku sám',
    '{word}: bu komut satırda tek başına yazılır',
  ],
  nameMissing: [
    '{word}: add a name, as in "{word} game1"',
    '{word}: adj meg nevet is, például „{word} jatek1”',
    '{word}: pridaj názov, napríklad „{word} hra1“',
    '{word}: bir ad ekle, örneğin "{word} oyun1"',
  ],
  lineTooLong: [
    'The line is longer than {limit} characters.',
    'A sor hosszabb {limit} karakternél.',
    'Riadok je dlhší ako {limit} znakov.',
    'Satır {limit} karakterden uzun.',
  ],
  gameOver: [
    'The game is over. Type new, or betölt NAME to load a saved one.',
    'A játék véget ért. Új játék: new, mentett játék: betölt NÉV.',
    'Hra sa skončila. Napíš new, alebo načítaj uloženú: betölt NÁZOV.',
    'Oyun bitti. Yeni oyun için new, kayıt yüklemek için betölt AD yaz.',
  ],
  saveOnlyInGame: [
    'elment (save) only works during a game.',
    'Az elment csak játék közben működik.',
    'elment (ulož) funguje len počas hry.',
    'elment (kaydet) yalnızca oyun sürerken çalışır.',
  ],
  saved: ['Saved as {name}.', 'Elmentve: {name}.', 'Uložené ako {name}.', 'Kaydedildi: {name}.'],
  loaded: ['Loaded {name}.', 'Betöltve: {name}.', 'Načítané: {name}.', 'Yüklendi: {name}.'],
  confirmLoad: [
    'Load {name} and give up the game in progress?',
    'Betöltöd ezt: {name}? A mostani játék elvész.',
    'Načítať {name} a vzdať rozohranú hru?',
    'Süren oyun bırakılıp {name} yüklensin mi?',
  ],
  won: [
    'You won in {steps|# step|# steps}.',
    'Nyertél, {steps} lépésben.',
    'Výhra na {steps|# krok|# kroky|# krokov}.',
    '{steps} adımda kazandın.',
  ],
  lost: [
    '{cell} was a mine. You lost.',
    '{cell} akna volt. Vesztettél.',
    'Na {cell} bola mína. Prehra.',
    '{cell} mayındı. Kaybettin.',
  ],
  badDensity: [
    '"{text}" is not a mine density. Give a percentage from 0 to 100.',
    '„{text}” nem aknasűrűség. 0 és 100 közötti százalékot adj meg.',
    '„{text}“ nie je hustota mín. Zadaj percentá od 0 do 100.',
    '"{text}" bir mayın yoğunluğu değil. 0 ile 100 arasında bir yüzde gir.',
  ],
  tooSmall: [
    'A board needs at least two cells.',
    'A táblán legalább két mező kell.',
    'Pole potrebuje aspoň dve políčka.',
    'Tahtada en az iki hücre olmalı.',
  ],
  boardTooLarge: [
    'The board is {width}×{height}, and the limit here is {limit}×{limit}.',
    'A tábla {width}×{height} méretű, itt a határ {limit}×{limit}.',
    'Pole má rozmer {width}×{height}, limit je tu {limit}×{limit}.',
    'Tahta {width}×{height}, buradaki sınır ise {limit}×{limit}.',
  ],
  needsBoth: [
    'A board needs at least one mine (*) and one safe cell (.).',
    'A táblán legalább egy akna (*) és egy szabad mező (.) kell.',
    'Pole potrebuje aspoň jednu mínu (*) a jedno voľné políčko (.).',
    'Tahtada en az bir mayın (*) ve bir güvenli hücre (.) olmalı.',
  ],
});
