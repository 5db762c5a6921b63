// PostgreSQL's URLs, where `pg` or `URL` would read them otherwise than a user of libpq expects.
import { userInfo } from 'node:os';

/** What comes before the host, a port, and the rest, of a URL with no host. `URL` takes neither a user nor a port there. */
const HOSTLESS = /^(postgres(?:ql)?:\/\/(?:[^/?#]*@)?)(?::(\d+))?(?=[/?]|$)\/?(.*)$/;
/** `pg` 8 checks the certificate and its name for these too, but warns that its next version will not. */
const VERIFIED_MODES = ['prefer', 'require', 'verify-ca'];

interface PostgresUrl {
  /** A name, an address, or the folder of a socket. Empty where none is given. */
  readonly host: string;
  /** The host, port and database, without the user or password. */
  readonly label: string;
  readonly parameters: URLSearchParams;
  /** The same URL, as `pg` should be given it. */
  readonly connectionString: string;
}

/** `pg` looks only at `USER`, which a container or a service may lack. */
function systemUser(): string | null {
  try {
    return userInfo().username;
  } catch {
    return null;
  }
}

/** Null if it is not one. */
export function parsePostgresUrl(text: string): PostgresUrl | null {
  const [, start, port, rest] = HOSTLESS.exec(text) ?? [];
  const readable = start === undefined ? text : `${start}localhost/${rest}`;
  if (!/^postgres(ql)?:\/\//.test(text) || !URL.canParse(readable)) return null;
  const url = new URL(readable);
  const parameters = url.searchParams;
  const named = start === undefined ? url.host.replace(/%2f/gi, '/') : '';
  const host = parameters.get('host') || named;

  // Of two parameters with one name, `pg` takes the last. The rest of the text stays exactly as it was typed.
  const added = new URLSearchParams();
  const { USER, USERNAME, PGUSER, PGHOST = '' } = process.env;
  const user = url.username || parameters.has('user') || USER || USERNAME || PGUSER ? null : systemUser();
  if (user !== null) added.set('user', user);
  if (port !== undefined && !parameters.has('port')) added.set('port', port);
  const mode = parameters.get('sslmode');
  // A socket never has TLS, and libpq ignores the mode there.
  if (mode !== null && (host || PGHOST).startsWith('/')) added.set('sslmode', 'disable');
  else if (VERIFIED_MODES.includes(mode ?? '') && parameters.get('uselibpqcompat') !== 'true')
    added.set('sslmode', 'verify-full');
  // `pg` would look for a file of that name.
  if (parameters.get('sslrootcert') === 'system') {
    added.set('sslrootcert', '');
    added.set('sslmode', 'verify-full');
  }

  const base = start === undefined ? text : `${start}/${rest}`;
  const connectionString = added.size === 0 ? base : `${base}${base.includes('?') ? '&' : '?'}${added}`;
  return { host, label: `${host}${url.pathname}`, parameters, connectionString };
}
