import { openStorage } from './app/stored';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/menu.css';
import './ui/styles/game.css';
import './ui/styles/stage.css';

// In a browser that is too old, this element has been replaced by a message.
const root = document.getElementById('app');
if (root)
  void openStorage()
    // The app is in this same script, but runs only now, because its modules read their stored entries as they start.
    .then(() => import(/* webpackMode: "eager" */ './app/app'))
    .then(({ startApp }) => startApp(root));
