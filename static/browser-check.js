// In the oldest syntax, since it is for browsers that cannot run the rest. Keep it in step with "browserslist".
(function () {
  var isNewEnough =
    window.CSS &&
    CSS.supports('height', '1lh') && // Chrome 109, Safari 16.4
    CSS.supports('selector(:has(a))') && // Firefox 121
    window.CompressionStream &&
    window.BroadcastChannel &&
    window.HTMLDialogElement &&
    window.ResizeObserver &&
    [].at;
  if (isNewEnough) return;

  var messages = {
    en: 'This browser is too old for Recess Arcade. It needs one of these, or a later version:',
    hu: 'Ez a böngésző túl régi a Recess Arcade futtatásához. Ezek egyike kell, vagy újabb változat:',
    sk: 'Tento prehliadač je pre Recess Arcade pristarý. Treba jeden z týchto alebo novšiu verziu:',
    tr: 'Bu tarayıcı Recess Arcade için çok eski. Şunlardan biri ya da daha yeni bir sürüm gerekir:',
  };
  var language = (navigator.language || '').slice(0, 2);
  if (!messages[language]) language = 'en';

  var message = document.createElement('p');
  message.className = 'too-old';
  message.lang = language;
  message.setAttribute('role', 'alert');
  message.textContent = messages[language] + ' Chrome 109, Edge 109, Firefox 121, Safari 16.4.';
  document.body.replaceChild(message, document.getElementById('app'));
})();
