import { phrases } from '../core/phrase';

export const say = phrases({
  tagline: [
    'Five games from the back of an exercise book.',
    'Öt játék a kockás füzet hátuljáról.',
    'Päť hier zo zadných strán zošita.',
    'Kareli defterin arka sayfalarından beş oyun.',
  ],
  games: ['Games', 'Játékok', 'Hry', 'Oyunlar'],
  back: ['Back to the menu', 'Vissza a menübe', 'Späť do menu', 'Menüye dön'],
  mode: ['Mode', 'Játékmód', 'Režim', 'Mod'],
  options: ['Options', 'Lehetőségek', 'Možnosti', 'Seçenekler'],
  arcade: ['Arcade', 'Játékterem', 'Herňa', 'Oyun salonu'],
  language: ['Language', 'Nyelv', 'Jazyk', 'Dil'],
  sound: ['Sound', 'Hang', 'Zvuk', 'Ses'],
  theme: ['Theme', 'Téma', 'Vzhľad', 'Tema'],
  automatic: ['Auto', 'Auto', 'Auto', 'Otomatik'],
  paper: ['Paper', 'Füzet', 'Zošit', 'Defter'],
  chalkboard: ['Chalkboard', 'Tábla', 'Tabuľa', 'Kara tahta'],
  howToPlay: ['How to play', 'Hogyan játssz', 'Ako hrať', 'Nasıl oynanır'],
  keys: ['Keys', 'Billentyűk', 'Klávesy', 'Tuşlar'],
  loading: ['Loading…', 'Betöltés…', 'Načítava sa…', 'Yükleniyor…'],
  loadFailed: [
    'The game could not be loaded. What you played is kept.',
    'A játékot nem sikerült betölteni. Az állásod megmaradt.',
    'Hru sa nepodarilo načítať. Tvoj postup zostal zachovaný.',
    'Oyun yüklenemedi. İlerlemen saklı duruyor.',
  ],
  retry: ['Try again', 'Újra', 'Skúsiť znova', 'Yeniden dene'],
  cannotKeep: [
    'The browser’s storage is full or blocked. You can play, but games, records and settings cannot be kept.',
    'A böngésző tárhelye megtelt vagy le van tiltva. Játszhatsz, de az állások, rekordok és beállítások nem maradnak meg.',
    'Úložisko prehliadača je plné alebo zablokované. Hrať sa dá, ale hry, rekordy ani nastavenia sa neuložia.',
    'Tarayıcının depolaması dolu ya da engelli. Oynayabilirsin, ancak oyunlar, rekorlar ve ayarlar saklanamaz.',
  ],
  setAside: [
    'A stored entry was damaged or came from a newer version. It was set aside, not deleted.',
    'Egy tárolt adat sérült, vagy újabb változatból származik. Félretettük, nem töröltük.',
    'Jeden uložený záznam bol poškodený alebo z novšej verzie. Odložil sa bokom, nezmazal sa.',
    'Saklanan bir kayıt bozuktu ya da daha yeni bir sürümdendi. Silinmedi, bir kenara ayrıldı.',
  ],
});
