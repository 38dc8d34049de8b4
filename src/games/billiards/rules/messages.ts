import { phrases } from '../../../core/phrase';

export const say = phrases({
  notANumber: [
    'Line {line}: "{text}" is not a number.',
    '{line}. sor: „{text}” nem szám.',
    'Riadok {line}: „{text}“ nie je číslo.',
    '{line}. satır: "{text}" bir sayı değil.',
  ],
  wrongCount: [
    'Line {line} has {found|# number|# numbers} where 4 are needed.',
    '{line}. sor: {found} szám van benne, de 4 kell.',
    'Riadok {line} má {found|# číslo|# čísla|# čísel}, treba 4.',
    '{line}. satırda {found} sayı var, 4 gerekli.',
  ],
  notWhole: [
    'Line {line}: {text} is not a whole number within ±{limit}.',
    '{line}. sor: {text} nem egész szám, vagy kívül esik ezen: ±{limit}.',
    'Riadok {line}: {text} nie je celé číslo v rozsahu ±{limit}.',
    '{line}. satır: {text}, ±{limit} aralığında bir tam sayı değil.',
  ],
  notPositive: [
    'Line {line}: the width and the height must be above 0.',
    '{line}. sor: a szélesség és a magasság legyen nagyobb 0-nál.',
    'Riadok {line}: šírka aj výška musia byť väčšie ako 0.',
    '{line}. satır: genişlik ve yükseklik 0’dan büyük olmalı.',
  ],
  countDiffers: [
    'Line {line} gives the count {said}, but the file has {found|# rectangle|# rectangles}.',
    '{line}. sor: a megadott darabszám {said}, de a fájlban {found} téglalap van.',
    'Riadok {line} uvádza počet {said}, ale súbor má {found|# obdĺžnik|# obdĺžniky|# obdĺžnikov}.',
    '{line}. satırdaki sayı {said}, ama dosyada {found} dikdörtgen var.',
  ],
  noRectangles: [
    'No line holds a rectangle: x, y, width and height.',
    'Egyik sorban sincs téglalap: x, y, szélesség és magasság.',
    'V žiadnom riadku nie je obdĺžnik: x, y, šírka a výška.',
    'Hiçbir satırda dikdörtgen yok: x, y, genişlik ve yükseklik.',
  ],
  tooMany: [
    'The file has {found} rectangles, and the limit is {limit}.',
    'A fájlban {found} téglalap van, a határ {limit}.',
    'Súbor má {found} obdĺžnikov, limit je {limit}.',
    'Dosyada {found} dikdörtgen var, sınır {limit}.',
  ],
  insideRectangle: [
    'A turtle cannot stand inside a rectangle.',
    'Téglalapba nem tehetsz teknőst.',
    'Korytnačka nemôže stáť v obdĺžniku.',
    'Kaplumbağa dikdörtgenin içinde duramaz.',
  ],
  noRoom: [
    'There is no room for a turtle there.',
    'Ott nem fér el teknős.',
    'Tam sa korytnačka nezmestí.',
    'Orada kaplumbağaya yer yok.',
  ],
  tableFull: [
    'The table holds {limit} turtles at most.',
    'Az asztalon legfeljebb {limit} teknős lehet.',
    'Na stôl sa zmestí najviac {limit} korytnačiek.',
    'Masada en çok {limit} kaplumbağa olabilir.',
  ],
  needsTurtleAndPond: [
    'A table needs a green turtle and a pond.',
    'Az asztalra kell egy zöld teknős és egy tó.',
    'Stôl potrebuje zelenú korytnačku a rybník.',
    'Masada bir yeşil kaplumbağa ve bir gölet olmalı.',
  ],
  turtleHasNoRoom: [
    'The turtle at {x}, {y} overlaps something.',
    'Ez a teknős átfed valamit: {x}, {y}.',
    'Korytnačka na {x}, {y} sa s niečím prekrýva.',
    '{x}, {y} noktasındaki kaplumbağa bir şeyle çakışıyor.',
  ],
  turtleOnThorns: [
    'The turtle at {x}, {y} is on thorns, which would send it back for ever.',
    'Ez a teknős tüskén áll, így mindig visszakerülne: {x}, {y}.',
    'Korytnačka na {x}, {y} stojí v tŕní, ktoré by ju stále vracalo.',
    '{x}, {y} noktasındaki kaplumbağa dikenlerin üstünde, hep geri gönderilirdi.',
  ],
  pondIsCovered: [
    'The pond at {x}, {y} lies under a wall, where no turtle can reach it.',
    'Ez a tó fal alatt van, egy teknős sem éri el: {x}, {y}.',
    'Rybník na {x}, {y} je pod stenou, kam sa korytnačka nedostane.',
    '{x}, {y} noktasındaki gölet duvarın altında, hiçbir kaplumbağa ulaşamaz.',
  ],
  rectangles: ['Rectangles', 'Téglalapok', 'Obdĺžniky', 'Dikdörtgenler'],
  turtles: ['Turtles', 'Teknősök', 'Korytnačky', 'Kaplumbağalar'],
  pondsAndBumpers: [
    'Ponds and bumpers',
    'Tavak és ütközők',
    'Rybníky a nárazníky',
    'Göletler ve tamponlar',
  ],
  penLines: ['Pen lines', 'Tollvonások', 'Čiary pera', 'Kalem çizgileri'],
});
