export const CODE_LENGTH = 6;
/** No vowel, so no word, and neither I, L nor O, which pass for other signs. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXYZ';

/** Drops spaces, punctuation, and the invisible marks that come with pasted text. */
export const withoutSeparators = (text: string): string => text.replace(/[\s\p{P}\p{Cf}]/gu, '');

/** A table's code from six letters in any case, spaced or not, or from a link. Null for anything else. */
export function parseCode(text: string): string | null {
  const plain = text.slice(0, 2000).normalize('NFKC');
  const linked = /\/t\/([a-z]{6})(?![a-z\d])/i.exec(plain)?.[1];
  const letters = linked ?? withoutSeparators(plain);
  return /^[a-z]{6}$/i.test(letters) ? letters.toUpperCase() : null;
}

/** The server's base URL and the table's code, from a link as it is shared or as the address bar shows it. */
export function parseLink(link: string): { server: string; code: string } | null {
  const text = link.trim().slice(0, 2000);
  const [, server, code] = /^(.+?)\/(?:index\.html)?(?:#\/)?t\/([a-z]{6})(?:[/?#].*)?$/i.exec(text) ?? [];
  if (server === undefined || code === undefined) return null;
  try {
    const url = new URL(server.includes('://') ? `${server}/` : `http://${server}/`);
    return /^https?:$/.test(url.protocol) ? { server: url.href, code: code.toUpperCase() } : null;
  } catch {
    return null;
  }
}

/** An address under a server's base URL, which may have a sub-path. */
export function urlAt(server: string, path: string): URL {
  const base = new URL(server);
  base.pathname = base.pathname.replace(/\/(index\.html)?$/, '') + '/';
  return new URL(path, base);
}
