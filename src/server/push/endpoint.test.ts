import { expect, it } from 'vitest';
import { isPushEndpoint, pushOriginOf } from './endpoint.ts';

it.each([
  'https://fcm.googleapis.com/fcm/send/dW4:APA91b-x_y',
  'https://fcm.googleapis.com/wp/dW4:APA91b',
  'https://jmt17.google.com/fcm/send/dW4',
  'https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB',
  'https://web.push.apple.com/QGuQyavXutnMH',
  'https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b',
])('accepts a browser’s own service: %s', (endpoint) => {
  expect(isPushEndpoint(endpoint, [])).toBe(true);
});

it.each([
  ['plain HTTP', 'http://fcm.googleapis.com/fcm/send/a'],
  ['another port', 'https://fcm.googleapis.com:8443/fcm/send/a'],
  ['another service of the same company', 'https://storage.googleapis.com/a'],
  ['a name that only starts alike', 'https://fcm.googleapis.com.example.org/a'],
  ['a name that only ends alike', 'https://notpush.apple.com/a'],
  ['the name as a user', 'https://fcm.googleapis.com@example.org/a'],
  ['the name in the path', 'https://example.org/fcm.googleapis.com/a'],
  ['credentials', 'https://user:secret@fcm.googleapis.com/a'],
  ['a backslash, which parsers read differently', 'https://fcm.googleapis.com\\@example.org/a'],
  ['a line break', 'https://fcm.googleapis.com/a\r\nHost: example.org'],
  ['this machine', 'https://localhost/a'],
  ['a loopback address', 'https://127.0.0.1/a'],
  ['the same in IPv6', 'https://[::1]/a'],
  ['a file', 'file:///a'],
  ['an address wrapped in another', 'blob:https://fcm.googleapis.com/a'],
  ['no address', 'fcm.googleapis.com'],
  ['nothing', ''],
  ['an address too long', `https://fcm.googleapis.com/${'a'.repeat(2048)}`],
])('refuses %s', (_, endpoint) => {
  expect(isPushEndpoint(endpoint, [])).toBe(false);
});

it('accepts an origin that the setting names, with its scheme and its port alone', () => {
  const named = ['https://push.example.org', 'http://127.0.0.1:8080'];
  expect(isPushEndpoint('https://push.example.org/a', named)).toBe(true);
  expect(isPushEndpoint('http://127.0.0.1:8080/a', named)).toBe(true);
  expect(isPushEndpoint('http://push.example.org/a', named)).toBe(false);
  expect(isPushEndpoint('https://a.push.example.org/a', named)).toBe(false);
  expect(isPushEndpoint('http://127.0.0.1:8081/a', named)).toBe(false);
});

it.each([
  ['Push.Example.org', 'https://push.example.org'],
  ['push.example.org:8443', 'https://push.example.org:8443'],
  ['http://127.0.0.1:8080/', 'http://127.0.0.1:8080'],
  ['*.example.org', null],
  ['example.org/push', null],
  ['user@example.org', null],
  ['ftp://example.org', null],
])('reads the setting %s as %s', (entry, origin) => {
  expect(pushOriginOf(entry)).toBe(origin);
});
