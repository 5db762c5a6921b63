// A subscription's address is the user's input, and the server will send requests to it.

const MAX_LENGTH = 2048;

/** Chrome and its kin, Chromium's own builds, Firefox, Safari, and Edge on Windows. */
const PUSH_SERVICES = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[a-z\d-]+\.push\.apple\.com$/,
  /^[a-z\d-]+\.notify\.windows\.com$/,
];

/** The origin that an entry of `--push-hosts` names: HTTPS, unless it says otherwise. Null if it is more than a host. */
export function pushOriginOf(entry: string): string | null {
  const text = entry.includes('://') ? entry : `https://${entry}`;
  if (!/^https?:\/\/[^*]+$/i.test(text) || !URL.canParse(text)) return null;
  const { origin, href } = new URL(text);
  return href === `${origin}/` ? origin : null;
}

/** Whether this address is at a browser's push service, or at one of these origins. */
export function isPushEndpoint(endpoint: string, otherOrigins: readonly string[]): boolean {
  if (endpoint.length > MAX_LENGTH || !/^[!-~]+$/.test(endpoint) || !URL.canParse(endpoint)) return false;
  const { origin, protocol, host } = new URL(endpoint);
  // Only the plainest spelling, with no credentials, which every parser reads alike.
  if (!endpoint.startsWith(`${origin}/`)) return false;
  if (otherOrigins.includes(origin)) return true;
  return protocol === 'https:' && PUSH_SERVICES.some((service) => service.test(host));
}
