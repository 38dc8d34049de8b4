import { openStorage } from './app/stored';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/menu.css';
import './ui/styles/game.css';
import './ui/styles/storage.css';

// A browser that is too old has had this element taken away, and shows a message in its place.
const root = document.getElementById('app');
if (root)
  void openStorage()
    // In this same script, but run only now: its modules read their entries as they start.
    .then(() => import(/* webpackMode: "eager" */ './app/app'))
    .then(({ startApp }) => startApp(root));
