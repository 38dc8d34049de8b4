import { phrases } from '../../../core/phrase';

export const say = phrases({
  newMaze: ['New maze', 'Új labirintus', 'Nové bludisko', 'Yeni labirent'],
  pureChance: [
    'Pure chance: there may be no way',
    'Tiszta véletlen: lehet, hogy nincs út',
    'Čistá náhoda: cesta nemusí existovať',
    'Tamamen rastgele: yol olmayabilir',
  ],
  letters: ['Show X, O and 1', 'X, O és 1 mutatása', 'Ukázať X, O a 1', 'X, O ve 1 göster'],
  size: ['Size', 'Méret', 'Rozmer', 'Boyut'],
  visited: ['Visited', 'Bejárt', 'Prejdené', 'Gezilen'],

  swapWalls: [
    'Read {wall} as wall',
    'Legyen ez a fal: {wall}',
    'Stena je {wall}',
    '{wall} duvar olsun',
  ],
  shortestWay: [
    'The shortest way takes {steps|# step|# steps}.',
    'A legrövidebb út {steps} lépés.',
    'Najkratšia cesta má {steps|# krok|# kroky|# krokov}.',
    'En kısa yol {steps} adım.',
  ],
  classicCorners: [
    'This file has ends of its own, but Classic always runs corner to corner.',
    'A fájlnak saját rajtja és célja van, de a Klasszikus mód mindig saroktól sarokig megy.',
    'Súbor má vlastný štart a cieľ, ale Klasika ide vždy z rohu do rohu.',
    'Bu dosyanın kendi uçları var, ama Klasik her zaman köşeden köşeye gider.',
  ],
  classicTipMouse: [
    'Watch the search spread. Drop or paste a maze file to solve your own.',
    'Figyeld, hogyan terjed a keresés. Húzz ide vagy illessz be saját labirintust.',
    'Sleduj, ako sa hľadanie šíri. Vlastné bludisko sem pretiahni alebo vlož.',
    'Aramanın yayılışını izle. Kendi labirentini sürükle ya da yapıştır.',
  ],
  classicTipTouch: [
    'Watch the search spread. Pinch to zoom.',
    'Figyeld, hogyan terjed a keresés. Két ujjal nagyíthatsz.',
    'Sleduj, ako sa hľadanie šíri. Dvoma prstami priblížiš.',
    'Aramanın yayılışını izle. İki parmakla yakınlaş.',
  ],
  ruleMatrix: [
    'X is a wall and O is open. The way leads from the top-left to the bottom-right cell, never diagonally.',
    'Az X fal, az O szabad. Az út a bal felső mezőből a jobb alsóba vezet, átlós lépés nélkül.',
    'X je stena a O je voľno. Cesta vedie z ľavého horného políčka do pravého dolného, nikdy nie šikmo.',
    'X duvar, O açık yoldur. Yol sol üst hücreden sağ alta gider, çapraz adım yoktur.',
  ],
  ruleSearch: [
    'The search spreads one step at a time in every direction, so the first way to reach the end is a shortest one.',
    'A keresés lépésenként terjed minden irányba, így az elsőként célba érő út a legrövidebb.',
    'Hľadanie sa šíri po krokoch všetkými smermi, takže prvá cesta do cieľa je najkratšia.',
    'Arama her yöne adım adım yayılır, bu yüzden bitişe ilk varan yol en kısasıdır.',
  ],
  ruleFiles: [
    'The maze is labirent.txt. Its solution, with 1 on the way, is labirent_cozum.txt. Both can be downloaded.',
    'A labirintus a labirent.txt, a megoldása (az úton 1-esekkel) a labirent_cozum.txt. Mindkettő letölthető.',
    'Bludisko je labirent.txt, riešenie s jednotkami na ceste je labirent_cozum.txt. Oba súbory sa dajú stiahnuť.',
    'Labirent labirent.txt, yolu 1 ile işaretli çözümü labirent_cozum.txt dosyasıdır. İkisi de indirilebilir.',
  ],
});
