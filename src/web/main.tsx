import { render } from 'preact';
import { App } from './app/app.tsx';
import './app/input-modality.ts';
import './styles/global.css';
import { guardAgainstDoubleTaps } from './browser/double-tap.ts';
import { clickForSecondFingers } from './browser/second-finger.ts';
import { watchForUpdates } from './browser/update.ts';
import { followPreferences } from './app/follow-preferences.ts';
import { watchAlarm } from './games/ubongo/tools/companion/alarm.ts';
import { followTabletop } from './player/tabletop.ts';
import { startPeople } from './player/upkeep/start.ts';
import { fetchNeededTexts, hasTexts } from './language/texts.ts';
import { followSubscription } from './tables/online/follow-subscription.ts';

guardAgainstDoubleTaps();
clickForSecondFingers();
followPreferences();
void Promise.all([fetchNeededTexts(), startPeople()]).then(() => {
  followTabletop();
  // A script of the HTML, which any browser can read, shows this message.
  if (!document.getElementById('too-old')!.hidden) return;
  // Even the error screen needs these texts, so the HTML has a message of its own.
  if (hasTexts('app')) render(<App />, document.getElementById('app')!);
  else document.getElementById('not-loaded')!.hidden = false;
});
watchForUpdates();
watchAlarm();
followSubscription();
