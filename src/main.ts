import { startApp } from './app/app';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/menu.css';
import './ui/styles/game.css';

const root = document.getElementById('app');
if (root) startApp(root);
