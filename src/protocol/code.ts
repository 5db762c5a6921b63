export const CODE_LENGTH = 6;
/** Its length tells it from a table's, so that one field takes both. */
export const TOURNAMENT_CODE_LENGTH = 7;
/** No vowel, so no word, and neither I, L nor O, which pass for other signs. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXYZ';

/** Drops spaces, punctuation, and the invisible marks that come with pasted text. */
export const withoutSeparators = (text: string): string => text.replace(/[\s\p{P}\p{Cf}]/gu, '');

/** What a link has before the code, and the code's letters. */
type Form = readonly [folder: string, letters: string];
const TABLE: Form = ['t', `[a-z]{${CODE_LENGTH}}`];
const TOURNAMENT: Form = ['n', `[a-z]{${TOURNAMENT_CODE_LENGTH}}`];

function codeIn(text: string, [folder, letters]: Form): string | null {
  const plain = text.slice(0, 2000).normalize('NFKC');
  const linked = new RegExp(`/${folder}/(${letters})(?![a-z\\d])`, 'i').exec(plain)?.[1];
  const code = linked ?? withoutSeparators(plain);
  return new RegExp(`^${letters}$`, 'i').test(code) ? code.toUpperCase() : null;
}

/** A table's code from six letters in any case, spaced or not, or from a link. Null for anything else. */
export const parseCode = (text: string): string | null => codeIn(text, TABLE);

export const parseTournamentCode = (text: string): string | null => codeIn(text, TOURNAMENT);

function addressIn(link: string, [folder, letters]: Form): { server: string; code: string } | null {
  const pattern = new RegExp(`^(.+?)/(?:index\\.html)?(?:#/)?${folder}/(${letters})(?:[/?#].*)?$`, 'i');
  const [, server, code] = pattern.exec(link.trim().slice(0, 2000)) ?? [];
  if (server === undefined || code === undefined) return null;
  try {
    const url = new URL(server.includes('://') ? `${server}/` : `http://${server}/`);
    return /^https?:$/.test(url.protocol) ? { server: url.href, code: code.toUpperCase() } : null;
  } catch {
    return null;
  }
}

/** The server's base URL and the table's code, from a link as it is shared or as the address bar shows it. */
export function parseLink(link: string): { server: string; code: string } | null {
  return addressIn(link, TABLE);
}

/** The server's base URL and the tournament's code, from its link. */
export function parseTournamentLink(link: string): { server: string; code: string } | null {
  return addressIn(link, TOURNAMENT);
}

/** An address under a server's base URL, which may have a sub-path. */
export function urlAt(server: string, path: string): URL {
  const base = new URL(server);
  base.pathname = base.pathname.replace(/\/(index\.html)?$/, '') + '/';
  return new URL(path, base);
}
