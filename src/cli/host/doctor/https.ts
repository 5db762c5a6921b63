// The certificate, and whether browsers are kept on HTTPS.
import { DAY } from '../../../table/days.ts';
import { causeOf, ok, problem, warning, type Finding } from './finding.ts';
import type { Answer, Certificate, Site } from './site.ts';

/** Certificates are renewed with a third of their life left, so one with less than this is overdue. */
const LAST_SHARE = 1 / 6;
const LEAST_HSTS_SECONDS = 86_400;

export function checkCertificate({ fault, validFrom, validTo }: Certificate, host: string): Finding {
  const date = Number.isNaN(validTo) ? '?' : new Date(validTo).toISOString().slice(0, 10);
  if (fault === 'CERT_HAS_EXPIRED') return problem('certificate-expired', { date });
  if (fault === 'ERR_TLS_CERT_ALTNAME_INVALID') return problem('certificate-name', { host });
  if (fault !== null) return problem('certificate-untrusted', { cause: fault });
  const isOverdue = validTo - Date.now() < Math.min(14 * DAY, LAST_SHARE * (validTo - validFrom));
  return isOverdue ? warning('certificate-ending', { date }) : ok('certificate', { date });
}

export function checkHsts({ headers }: Answer): Finding {
  const seconds = /\bmax-age\s*=\s*"?(\d+)/i.exec(headers['strict-transport-security'] ?? '')?.[1];
  return Number(seconds) >= LEAST_HSTS_SECONDS ? ok('hsts') : warning('no-hsts');
}

/** What becomes of someone who types the site's name alone. */
export async function checkRedirect(site: Site, httpPort: number): Promise<Finding> {
  const plain = new URL(`http://${site.url.hostname}:${httpPort}${site.url.pathname}`);
  const answer = await site.movedTo(plain).get('');
  const url = plain.href;
  if ('failure' in answer) return warning('http-closed', { url, cause: causeOf(answer) });
  return answer.location?.href === site.url.href
    ? ok('redirect', { url })
    : problem('no-redirect', { url, site: site.url.href });
}
