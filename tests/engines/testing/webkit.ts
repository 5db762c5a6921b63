// WebKitGTK, through its WebDriver server. It has no headless mode, so it gets an X display of its own.
import { accepts, findProgram, freePort } from '../../testing/programs.ts';
import { WINDOW, type Engine, type Sandbox } from './engine.ts';

export const WEBKIT = findProgram('Xvfb') && findProgram('WebKitWebDriver');

export async function startWebKit(box: Sandbox): Promise<Engine> {
  box.run('Xvfb', ['-displayfd', '1', '-screen', '0', '800x800x24', '-nolisten', 'tcp']);
  const [display, port] = [await box.printed(/^(\d+)\n/m), await freePort()];
  box.run(WEBKIT!, ['--host=127.0.0.1', `--port=${port}`], {
    DISPLAY: `:${display}`,
    // There is no graphics card, desktop or proxy to look for.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    GIO_USE_PROXY_RESOLVER: 'dummy',
  });
  await box.ready(() => accepts(port));

  async function send(path: string, body: object) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send('', { capabilities: {} });
  await send(`/${sessionId}/window/rect`, WINDOW);
  return {
    goTo: (url) => send(`/${sessionId}/url`, { url }),
    reload: () => send(`/${sessionId}/refresh`, {}),
    perform: (actions) => send(`/${sessionId}/actions`, { actions }),
    evaluate: (expression) =>
      send(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}
