type Device = Pick<Navigator, 'userAgent' | 'maxTouchPoints'> & { readonly standalone?: boolean };

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** Most browsers also name those that they descend from, so the order matters. */
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** Such as "iPhone · Safari": the same in every language. */
export function deviceName({ userAgent, maxTouchPoints, standalone }: Device): string {
  const first = (names: Record<string, RegExp>): string | undefined =>
    Object.keys(names).find((name) => names[name]!.test(userAgent));
  // An iPad calls itself a Mac.
  const system = first(SYSTEMS) === 'Mac' && maxTouchPoints > 1 ? 'iPad' : first(SYSTEMS);
  return [system, standalone ? 'Tablée' : first(BROWSERS)].filter(Boolean).join(' · ');
}

/** Only Apple's systems tell it, and only there does an installed app share no storage with the browser. */
export const appleDisplay = ({ standalone }: Device = navigator): 'app' | 'browser' | null =>
  standalone === undefined ? null : standalone ? 'app' : 'browser';
