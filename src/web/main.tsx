import { render } from 'preact';
import { App } from './app.tsx';
import './shell/modality.ts';
import './shell/shell.css';
import { watchForUpdates } from './shell/update.ts';

render(<App />, document.getElementById('app')!);
watchForUpdates();
