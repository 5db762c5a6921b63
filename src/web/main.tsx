import { render } from 'preact';
import { App } from './app.tsx';
import './shell/theme.css';
import './shell/controls.css';
import './shell/layout.css';
import { watchForUpdates } from './shell/update.ts';

render(<App />, document.getElementById('app')!);
watchForUpdates();
