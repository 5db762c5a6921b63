// Firefox speaks WebDriver BiDi itself, so it needs no driver.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findProgram } from '../../testing/programs.ts';
import { WINDOW, type Engine, type Sandbox } from './engine.ts';

export const FIREFOX = findProgram('firefox-esr') ?? findProgram('firefox');

/** It can look up no name, so it reaches nothing but the address that a test gives it. The rest keep it from trying. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'intl.accept_languages': 'en-GB',
};

export async function startFirefox(box: Sandbox): Promise<Engine> {
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(box.home, 'user.js'), lines.join(''));
  box.run(
    FIREFOX!,
    ['--headless', '--no-remote', '--profile', box.home, '--remote-debugging-port', '0', 'about:blank'],
    {
      MOZ_CRASHREPORTER_DISABLE: '1',
    },
  );
  const socket = new WebSocket(`${await box.printed(/BiDi listening on (ws:\S+)\n/)}/session`);
  await once(socket, 'open');

  const waiting = new Map();
  socket.on('error', () => undefined);
  socket.on('message', (data) => {
    const answer = JSON.parse(String(data));
    waiting.get(answer.id)?.(answer);
  });
  async function send(method: string, params: object) {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    goTo: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    perform: (actions) => send('input.performActions', { context, actions }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
  };
}
