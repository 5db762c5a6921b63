import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const onPath = (names: string[]) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** The browser that `CHROMIUM` names, or else the first on the PATH. */
export const CHROMIUM: string | undefined = process.env.CHROMIUM ?? onPath(NAMES);

/** The same engine without the browser's own windows, which cost more than a third of a test's work. */
export const HEADLESS_SHELL = process.env.CHROMIUM ? undefined : onPath(['chromium-headless-shell']);

/** A name that the browser maps to loopback, where pages are not a secure context. */
export const PLAIN_HOST = 'family.test';

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
} satisfies Record<string, BrowserContextOptions>;

export const launch = (...flags: string[]) => launchProgram(CHROMIUM, flags);

export function launchProgram(executablePath: string | undefined, flags: string[] = []): Promise<Browser> {
  if (!executablePath) throw new Error('Chromium was not found. Put it on the PATH, or name it in CHROMIUM.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ...flags,
  ];
  return chromium.launch({ executablePath, args });
}
