import { phrases } from './phrase';

export const say = phrases({
  pasted: ['pasted text', 'beillesztett szöveg', 'vložený text', 'yapıştırılan metin'],
  damaged: [
    'This save is damaged and cannot be opened.',
    'Ez a mentés sérült, nem nyitható meg.',
    'Tento záznam je poškodený a nedá sa otvoriť.',
    'Bu kayıt bozuk olduğu için açılamıyor.',
  ],
  otherKind: [
    'This file belongs to another game or mode.',
    'Ez a fájl másik játékhoz vagy módhoz tartozik.',
    'Tento súbor patrí k inej hre alebo režimu.',
    'Bu dosya başka bir oyuna ya da moda ait.',
  ],
  tooNew: [
    'This was saved by a newer Recess Arcade. Update to open it.',
    'Ezt a Recess Arcade újabb változata mentette. A megnyitásához frissíts.',
    'Toto uložila novšia verzia Recess Arcade. Na otvorenie ju aktualizuj.',
    'Bu, Recess Arcade’in daha yeni bir sürümüyle kaydedilmiş. Açmak için güncelle.',
  ],
  notText: [
    'This is not a text file. Save it as plain text and try again.',
    'Ez nem szövegfájl. Mentsd egyszerű szövegként, és próbáld újra.',
    'Toto nie je textový súbor. Ulož ho ako obyčajný text a skús znova.',
    'Bu bir metin dosyası değil. Düz metin olarak kaydedip yeniden dene.',
  ],
  tooLarge: [
    '{name} is larger than the limit of {megabytes} MB.',
    '{name}: nagyobb a megengedettnél ({megabytes} MB).',
    '{name} prekračuje limit {megabytes} MB.',
    '{name}, {megabytes} MB sınırından büyük.',
  ],
  wholeNumber: [
    '{what}: give a whole number from {min} to {max}.',
    '{what}: {min} és {max} közötti egész számot adj meg.',
    '{what}: zadaj celé číslo od {min} do {max}.',
    '{what}: {min} ile {max} arasında bir tam sayı gir.',
  ],
  badSize: [
    '"{text}" is not a size. Write width x height, such as 12x10.',
    '„{text}” nem méret. Így írd: szélesség x magasság, például 12x10.',
    '„{text}“ nie je rozmer. Napíš šírka x výška, napríklad 12x10.',
    '"{text}" bir boyut değil. Genişlik x yükseklik yaz, örneğin 12x10.',
  ],
  unevenRow: [
    'Line {line} has {found|# cell|# cells} where the others have {expected}.',
    '{line}. sor: {found} mező van benne, a többiben {expected}.',
    'Riadok {line} má {found|# políčko|# políčka|# políčok}, ostatné majú {expected}.',
    '{line}. satırda {found} hücre var, ötekilerde {expected}.',
  ],
  unknownCell: [
    'Line {line}, column {column}: "{text}" is not one of {allowed}.',
    '{line}. sor, {column}. oszlop: „{text}” nem ezek egyike: {allowed}.',
    'Riadok {line}, stĺpec {column}: „{text}“ nie je ani jeden zo znakov {allowed}.',
    '{line}. satır, {column}. sütun: "{text}" şunlardan biri değil: {allowed}.',
  ],
  workerCrashed: [
    'That could not be worked out. Your game is as it was: please try again.',
    'Ezt nem sikerült kiszámolni. A játékod érintetlen, próbáld újra.',
    'Výpočet sa nepodaril. Hra zostala nezmenená, skús to znova.',
    'Hesaplanamadı. Oyunun olduğu gibi duruyor, yeniden dene.',
  ],
  brokenLink: [
    'This link is cut off or altered. Ask for it again, or for a file.',
    'Ez a hivatkozás csonka vagy módosult. Kérd el újra, vagy kérj fájlt.',
    'Tento odkaz je neúplný alebo zmenený. Vypýtaj si ho znova, alebo súbor.',
    'Bu bağlantı kesilmiş ya da değişmiş. Yeniden ya da dosya olarak iste.',
  ],
  width: ['Width', 'Szélesség', 'Šírka', 'Genişlik'],
  height: ['Height', 'Magasság', 'Výška', 'Yükseklik'],
  notABackup: [
    'This file is not a backup of Recess Arcade. A game’s own file opens inside that game.',
    'Ez a fájl nem a Recess Arcade biztonsági mentése. Egy játék saját fájlját abban a játékban nyisd meg.',
    'Tento súbor nie je záloha Recess Arcade. Súbor jednej hry sa otvára priamo v nej.',
    'Bu dosya bir Recess Arcade yedeği değil. Bir oyunun kendi dosyası o oyunun içinde açılır.',
  ],
  pastLimit: [
    '{what}: this has {found}, and the limit is {limit}.',
    '{what}: ebben {found} van, a határ {limit}.',
    '{what}: tu je ich {found}, limit je {limit}.',
    '{what}: bunda {found} tane var, sınır {limit}.',
  ],
  sizePastLimit: [
    'This is {width}×{height}, and the limit is {widest}×{tallest}.',
    'Ennek a mérete {width}×{height}, a határ {widest}×{tallest}.',
    'Toto má rozmer {width}×{height}, limit je {widest}×{tallest}.',
    'Bunun boyutu {width}×{height}, sınır {widest}×{tallest}.',
  ],
  damagedBackup: [
    'This backup is cut off or damaged, so nothing was imported.',
    'Ez a biztonsági mentés csonka vagy sérült, ezért semmi sem lett betöltve.',
    'Táto záloha je neúplná alebo poškodená, preto sa nič neimportovalo.',
    'Bu yedek kesilmiş ya da bozuk, bu yüzden hiçbir şey içe aktarılmadı.',
  ],
});
