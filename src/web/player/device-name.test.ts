import { expect, it } from 'vitest';
import { deviceName } from './device-name.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const MAC =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0 Safari/537.36';

it.each([
  ['iPhone · Safari', { userAgent: `${IPHONE} Version/17.4 Mobile/15E148 Safari/604.1` }],
  ['iPhone · Chrome', { userAgent: `${IPHONE} CriOS/124.0.6367.88 Mobile/15E148 Safari/604.1` }],
  ['iPhone · Tablée', { userAgent: `${IPHONE} Mobile/15E148`, standalone: true }],
  ['Mac · Safari', { userAgent: MAC }],
  ['iPad · Safari', { userAgent: MAC, maxTouchPoints: 5 }],
  ['Android · Chrome', { userAgent: `Mozilla/5.0 (Linux; Android 10; K) ${CHROME}` }],
  ['Windows · Edge', { userAgent: `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${CHROME} Edg/124.0.0.0` }],
  [
    'Linux · Firefox',
    { userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0' },
  ],
  ['', { userAgent: 'curl/8' }],
])('names %j', (name, device) => expect(deviceName({ maxTouchPoints: 0, ...device })).toBe(name));
