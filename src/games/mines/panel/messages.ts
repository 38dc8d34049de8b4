import { phrases } from '../../../core/phrase';

export const say = phrases({
  mines: ['Mines', 'Akna', 'Míny', 'Mayın'],
  density: ['Mines %', 'Akna %', 'Míny %', 'Mayın %'],
  startWith: [
    'Start with {mines|# mine|# mines}',
    'Indítás {mines} aknával',
    'Začať s {mines|# mínou|# mínami|# mínami}',
    '{mines} mayınla başla',
  ],
  command: ['Command', 'Parancs', 'Príkaz', 'Komut'],
  playLine: ['Play this line', 'A sor végrehajtása', 'Vykonať riadok', 'Satırı oyna'],
  classicExample: [
    'C4, D5!  or  elment NAME',
    'C4, D5!  vagy  elment NÉV',
    'C4, D5!  alebo  elment NÁZOV',
    'C4, D5!  ya da  elment AD',
  ],
  tipTyped: [
    'Type C4 to open a cell and C4! to flag it, or click and right-click.',
    'C4 kinyit egy mezőt, C4! megjelöli. Bal és jobb kattintás is működik.',
    'C4 odkryje políčko, C4! ho označí. Funguje aj ľavé a pravé tlačidlo myši.',
    'C4 hücreyi açar, C4! bayrak koyar. Sol ve sağ tık da çalışır.',
  ],
  tipTouch: [
    'Tap a cell to open it. Hold to flag it.',
    'Koppints a nyitáshoz, tartsd nyomva a jelöléshez.',
    'Ťuknutím políčko odkryješ, podržaním označíš.',
    'Açmak için dokun, bayrak için basılı tut.',
  ],
  savedGames: ['Saved games', 'Mentett játékok', 'Uložené hry', 'Kayıtlı oyunlar'],
  howToSave: [
    'Type elment NAME to save the game, and betölt NAME to load it.',
    'Az elment NÉV menti a játékot, a betölt NÉV visszatölti.',
    'Príkaz elment NÁZOV hru uloží, betölt NÁZOV ju načíta.',
    'elment AD oyunu kaydeder, betölt AD geri yükler.',
  ],
  load: ['Load', 'Betölt', 'Načítať', 'Yükle'],
  noSuchSave: [
    'There is no saved game named {name}.',
    'Nincs ilyen nevű mentés: {name}.',
    'Uložená hra s názvom {name} neexistuje.',
    '{name} adında kayıtlı bir oyun yok.',
  ],
  nameTooLong: [
    'A name can have up to {limit} characters.',
    'A név legfeljebb {limit} karakter lehet.',
    'Názov môže mať najviac {limit} znakov.',
    'Ad en çok {limit} karakter olabilir.',
  ],
  confirmRemove: [
    'Delete the saved game {name} for good?',
    'Végleg törlöd ezt a mentést: {name}?',
    'Natrvalo odstrániť uloženú hru {name}?',
    '{name} kaydı kalıcı olarak silinsin mi?',
  ],
  ruleNumbers: [
    'Open every cell that holds no mine. A number counts the mines in the eight cells around it.',
    'Nyiss ki minden mezőt, amelyen nincs akna. A szám a nyolc szomszédos mező aknáit számolja.',
    'Odkry všetky políčka bez míny. Číslo udáva počet mín na ôsmich susedných políčkach.',
    'Mayın olmayan bütün hücreleri aç. Sayı, çevresindeki sekiz hücrede kaç mayın olduğunu gösterir.',
  ],
  ruleClassicSteps: [
    'A line of commands with commas between them is one step. Win in as few steps as you can. Even the first cell can be a mine.',
    'A vesszővel elválasztott parancsok sora egy lépés. Nyerj minél kevesebb lépésből. Már az első mező is lehet akna.',
    'Riadok príkazov oddelených čiarkami je jeden krok. Vyhraj na čo najmenej krokov. Mína môže byť už na prvom políčku.',
    'Virgülle ayrılmış komut satırı tek adımdır. Olabildiğince az adımda kazan. İlk hücre bile mayın olabilir.',
  ],
  keyOpen: ['Open a cell', 'Mező kinyitása', 'Odkryť políčko', 'Hücreyi aç'],
  keyFlag: [
    'Put or take a flag',
    'Jelölés be és ki',
    'Dať alebo zrušiť značku',
    'Bayrak koy ya da kaldır',
  ],
});
