import { phrases } from '../../../core/phrase';

export const say = phrases({
  balls: ['Balls', 'Labda', 'Lopty', 'Top'],
  hits: ['Hits', 'Ütközés', 'Nárazy', 'Çarpışma'],
  addBall: ['Add a ball', 'Új labda', 'Pridať loptu', 'Top ekle'],
  removeBall: ['Take a ball away', 'Labda elvétele', 'Odobrať loptu', 'Top çıkar'],
  resetHits: ['Count hits from zero', 'Számláló nullázása', 'Vynulovať nárazy', 'Sayacı sıfırla'],
  showBoxes: ['Show the boxes', 'Téglalapok mutatása', 'Ukázať obdĺžniky', 'Kutuları göster'],
  mostBalls: [
    'There is room for {limit} balls at most.',
    'Legfeljebb {limit} labda fér el.',
    'Zmestí sa najviac {limit} lôpt.',
    'En çok {limit} top sığar.',
  ],
  fewestBalls: [
    'At least {limit} balls stay in play.',
    'Legalább {limit} labda mindig marad.',
    'V hre zostávajú aspoň {limit} lopty.',
    'Oyunda en az {limit} top kalır.',
  ],
  ownPictures: ['Your pictures', 'Saját képek', 'Tvoje obrázky', 'Resimlerin'],
  addPicture: ['Add a picture', 'Kép hozzáadása', 'Pridať obrázok', 'Resim ekle'],
  picturesNote: [
    'Any picture can be a ball. One with a transparent background looks best.',
    'Bármilyen képből lehet labda. Átlátszó háttérrel a legszebb.',
    'Loptou môže byť hocijaký obrázok. Najlepšie vyzerá s priehľadným pozadím.',
    'Her resim top olabilir. En iyisi saydam arka planlı olandır.',
  ],
  pictureAdded: [
    'Your picture is now a ball.',
    'A képedből labda lett.',
    'Z tvojho obrázka je lopta.',
    'Resmin artık bir top.',
  ],
  notAPicture: [
    '{name} is not a picture. Use PNG, JPEG, WebP, GIF or SVG.',
    '{name}: ez nem kép. Használj PNG, JPEG, WebP, GIF vagy SVG fájlt.',
    '{name} nie je obrázok. Použi PNG, JPEG, WebP, GIF alebo SVG.',
    '{name} bir resim değil. PNG, JPEG, WebP, GIF ya da SVG kullan.',
  ],
  tooManyPictures: [
    'Up to {limit} pictures are kept. Delete one first.',
    'Legfeljebb {limit} kép tárolható. Előbb törölj egyet.',
    'Uložiť sa dá najviac {limit} obrázkov. Najprv jeden odstráň.',
    'En çok {limit} resim saklanır. Önce birini sil.',
  ],
  classicTipMouse: [
    'Click to add a ball. Click a ball to take it away.',
    'Kattints egy új labdáért. Kattints egy labdára, és eltűnik.',
    'Kliknutím pridáš loptu. Kliknutím na loptu ju odoberieš.',
    'Top eklemek için tıkla. Çıkarmak için topa tıkla.',
  ],
  classicTipTouch: [
    'Tap to add a ball. Tap a ball to take it away.',
    'Koppints egy új labdáért. Koppints egy labdára, és eltűnik.',
    'Ťuknutím pridáš loptu. Ťuknutím na loptu ju odoberieš.',
    'Top eklemek için dokun. Çıkarmak için topa dokun.',
  ],
  ruleClassicSpeed: [
    'Every ball moves at the same speed. A hit changes only its direction.',
    'Minden labda ugyanolyan gyors. Az ütközés csak az irányát változtatja meg.',
    'Všetky lopty majú rovnakú rýchlosť. Náraz mení len ich smer.',
    'Bütün toplar aynı hızla gider. Çarpışma yalnızca yönü değiştirir.',
  ],
  ruleClassicBoxes: [
    'Two balls hit when the rectangles around their pictures overlap. Show the boxes to see it happen.',
    'Két labda akkor ütközik, ha a képüket határoló téglalapok metszik egymást. Kapcsold be a téglalapokat, és figyeld meg.',
    'Dve lopty sa zrazia, keď sa prekryjú obdĺžniky okolo ich obrázkov. Zapni obdĺžniky a uvidíš to.',
    'Resimlerini çevreleyen dikdörtgenler kesişince iki top çarpışır. Görmek için kutuları aç.',
  ],
});
