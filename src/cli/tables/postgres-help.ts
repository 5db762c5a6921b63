import { parsePostgresUrl } from '../../server/store/postgres-url.ts';
import { texts } from '../language.ts';

const t = texts.postgresHelp;

const UNKNOWN_ISSUER = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
/** A standby, or a user without the right. */
const CANNOT_WRITE = ['25006', '42501'];

/** What to change in the URL after this failure, where that can be told. */
export function postgresHelp(url: string, error: unknown): string | null {
  const { code = '', message, syscall } = error as NodeJS.ErrnoException;
  const { host } = parsePostgresUrl(url)!;
  if (UNKNOWN_ISSUER.test(code)) return t.unknownIssuer;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return t.otherName;
  if (message.includes('does not support SSL')) return t.noTls;
  if (/no encryption|SSL off|SSL required/.test(message)) return t.needsTls;
  if (message.includes('unsupported startup parameter')) return t.startupParameter;
  if (CANNOT_WRITE.includes(code)) return t.cannotWrite;
  if (host.startsWith('/')) return syscall === 'connect' ? t.noSocket : null;
  return host === '' && !process.env.PGHOST ? t.noHost : null;
}
