import { phrases } from '../../../core/phrase';

export const say = phrases({
  tooLargeToWalk: [
    'Walk takes mazes of up to {limit}×{limit} cells. Solve opens larger ones.',
    'Sétálni legfeljebb {limit}×{limit} mezős labirintusban lehet. A nagyobbakat a Megoldás nyitja meg.',
    'Prechádzka zvládne najviac {limit}×{limit} políčok. Väčšie bludiská otvorí Riešenie.',
    'Yürü, en çok {limit}×{limit} hücrelik labirentleri alır. Daha büyüklerini Çöz açar.',
  ],
  noSolution: [
    'labirentin çözümü yoktur (the maze has no solution).',
    'labirentin çözümü yoktur (a labirintusnak nincs megoldása).',
    'labirentin çözümü yoktur (bludisko nemá riešenie).',
    'labirentin çözümü yoktur.',
  ],
  topLeftIsWall: [
    'The top-left corner is a wall.',
    'A bal felső sarok fal.',
    'Ľavý horný roh je stena.',
    'Sol üst köşe duvar.',
  ],
  bottomRightIsWall: [
    'The bottom-right corner is a wall.',
    'A jobb alsó sarok fal.',
    'Pravý dolný roh je stena.',
    'Sağ alt köşe duvar.',
  ],
  startIsWall: [
    'The start, {x},{y}, is a wall.',
    'A rajt ({x},{y}) fal.',
    'Štart ({x},{y}) je stena.',
    'Başlangıç ({x},{y}) duvar.',
  ],
  endIsWall: [
    'The end, {x},{y}, is a wall.',
    'A cél ({x},{y}) fal.',
    'Cieľ ({x},{y}) je stena.',
    'Bitiş ({x},{y}) duvar.',
  ],
  steps: [
    '{steps|# step|# steps}',
    '{steps} lépés',
    '{steps|# krok|# kroky|# krokov}',
    '{steps} adım',
  ],
  empty: [
    'The file holds no maze.',
    'A fájlban nincs labirintus.',
    'V súbore nie je bludisko.',
    'Dosyada labirent yok.',
  ],
  tooLarge: [
    'The maze is larger than the limit of {limit}×{limit} cells.',
    'A labirintus nagyobb a megengedett {limit}×{limit} mezőnél.',
    'Bludisko prekračuje limit {limit}×{limit} políčok.',
    'Labirent {limit}×{limit} hücre sınırından büyük.',
  ],
  mapSizeDiffers: [
    'Line {line} says "{said}", but the map has {found}.',
    '{line}. sor: „{said}”, de a térképen ez {found}.',
    'Riadok {line} uvádza „{said}“, ale mapa má {found}.',
    '{line}. satırda "{said}" yazıyor, ama haritada bu {found}.',
  ],
  strayMarker: [
    'Line {line}, column {column}: the marker {letter} has no partner. Mark one start and one end: S and E, S and G, S and F, or A and B.',
    '{line}. sor, {column}. oszlop: ennek a jelnek nincs párja: {letter}. Egy rajtot és egy célt jelölj: S és E, S és G, S és F, vagy A és B.',
    'Riadok {line}, stĺpec {column}: značka {letter} nemá pár. Označ jeden štart a jeden cieľ: S a E, S a G, S a F alebo A a B.',
    '{line}. satır, {column}. sütun: {letter} işaretinin eşi yok. Bir başlangıç ve bir bitiş işaretle: S ve E, S ve G, S ve F ya da A ve B.',
  ],
  outsideMaze: [
    '{x},{y} is outside the maze, which runs from 0,0 to {right},{bottom}.',
    '{x},{y} a labirintuson kívül esik. A sarkai: 0,0 és {right},{bottom}.',
    '{x},{y} je mimo bludiska, ktoré siaha od 0,0 po {right},{bottom}.',
    '{x},{y} labirentin dışında. Labirent 0,0 ile {right},{bottom} arasında.',
  ],
  wallChosen: [
    '{wall} was read as wall.',
    'Falnak ezt vettem: {wall}.',
    'Ako stena sa čítala {wall}.',
    '{wall} duvar olarak okundu.',
  ],
  gapToGap: [
    'The way runs from gap to gap in the outer wall: {start} to {end}.',
    'Az út a külső fal két nyílása között vezet: {start} és {end}.',
    'Cesta vedie medzi otvormi vo vonkajšej stene: {start} a {end}.',
    'Yol dış duvardaki iki açıklık arasında: {start} ve {end}.',
  ],
  endsChosen: [
    'The file marks no ends, so the way runs from {start} to {end}.',
    'A fájl nem jelöl rajtot és célt, ezért ezek lettek: {start} és {end}.',
    'Súbor neoznačuje štart a cieľ, preto cesta vedie z {start} do {end}.',
    'Dosyada uçlar işaretli değil. Seçilen uçlar: {start} ve {end}.',
  ],
  titleSkipped: [
    'Line {line}, "{text}", was read as a title.',
    '{line}. sor („{text}”): címnek vettem.',
    'Riadok {line} („{text}“) sa čítal ako nadpis.',
    '{line}. satır ("{text}") başlık olarak okundu.',
  ],
  sizeDiffers: [
    'Line {line} says "{text}", but the grid is {width}×{height}.',
    '{line}. sor: „{text}”, de a rács {width}×{height} méretű.',
    'Riadok {line} uvádza „{text}“, ale mriežka má {width}×{height}.',
    '{line}. satırda "{text}" yazıyor, ama ızgara {width}×{height}.',
  ],
  emptyRow: [
    'Line {line} is empty, and was read as a row with no wall.',
    '{line}. sor: üres, ezért fal nélküli sornak vettem.',
    'Riadok {line} je prázdny a čítal sa ako rad bez stien.',
    '{line}. satır boş; duvarsız bir sıra olarak okundu.',
  ],
  circled: [
    'The wall follower goes in circles: the end is not on its wall.',
    'A falkövető körbe-körbe jár: a cél nem az ő fala mentén van.',
    'Sledovač steny chodí dokola: cieľ nie je pri jeho stene.',
    'Duvar izleyici daireler çiziyor: bitiş onun duvarında değil.',
  ],
});
