// Goes through a site as a phone would.
import * as v from 'valibot';
import { causeOf, isServed, ok, problem, warning, type Finding } from './finding.ts';
import { checkForwarding } from './forwarding.ts';
import { checkCertificate, checkHsts, checkRedirect } from './https.ts';
import { jsonOf, type Answer, type Failure, type Site } from './site.ts';

const infoSchema = v.object({ protocol: v.number(), isLocked: v.optional(v.boolean()) });

function whyUnreachable({ url }: Site, { failure: cause }: Failure): Finding {
  const host = url.hostname;
  if (/^(ENOTFOUND|EAI_)/.test(cause)) return problem('no-name', { host });
  if (/^(EPROTO|ERR_SSL_)/.test(cause)) return problem('no-tls', { host: url.host });
  return problem('no-answer', { url: url.href, cause });
}

function whyNoPage(page: Answer): Finding | null {
  const cause = causeOf(page);
  if (page.location) return problem('moved', { url: page.location.href });
  if (page.status >= 502 && page.status <= 504) return problem('no-upstream', { cause });
  const online = /name="tablee-online"\s+content="(\w+)"/.exec(page.body)?.[1];
  if (page.status !== 200 || online === undefined) return problem('not-tablee', { cause });
  return online === 'yes' ? null : problem('static-page');
}

async function checkFiles(site: Site, page: Answer): Promise<Finding> {
  const script = /assets\/[\w.-]+\.js/.exec(page.body)?.[0];
  if (script === undefined) return problem('not-tablee', { cause: causeOf(page) });
  for (const file of [script, 'sw.js']) {
    const answer = await site.get(file);
    if (!isServed(answer) || !answer.headers['content-type']?.includes('javascript'))
      return problem('missing-file', { file, cause: causeOf(answer) });
  }
  return ok('page');
}

async function checkReadiness(site: Site): Promise<Finding> {
  const answer = await site.get('readyz');
  if (isServed(answer)) return ok('ready');
  const cause = causeOf(answer);
  const isHidden = 'status' in answer && answer.status < 500;
  return isHidden ? warning('readiness-hidden', { cause }) : problem('not-ready', { cause });
}

/** Either is the host's choice, but a variable that never reached the server should not go unnoticed. */
async function notePassphrase(site: Site): Promise<Finding[]> {
  const info = jsonOf(await site.get('api/info'));
  return v.is(infoSchema, info) ? [ok(info.isLocked ? 'passphrase' : 'no-passphrase')] : [];
}

/** `httpPort` is where plain HTTP is served. With null, that is not checked. */
export async function examine(site: Site, httpPort: number | null): Promise<Finding[]> {
  const { url, isSecure } = site;
  const page = await site.get('');
  if ('failure' in page) return [whyUnreachable(site, page)];
  const { location, certificate } = page;
  if (!isSecure && location?.protocol === 'https:' && location.hostname === url.hostname)
    return examine(site.movedTo(location), Number(url.port || 80));
  const security = certificate ? checkCertificate(certificate, url.hostname) : problem('no-https');
  const obstacle = whyNoPage(page);
  if (obstacle) return [security, obstacle];
  const findings = await Promise.all(
    [
      security,
      isSecure && httpPort !== null ? checkRedirect(site, httpPort) : [],
      isSecure ? checkHsts(page) : [],
      checkFiles(site, page),
      site.hasWebSockets().then((has) => (has ? ok('websockets') : problem('no-websockets'))),
      checkForwarding(site),
      checkReadiness(site),
      notePassphrase(site),
    ].map((check) => Promise.resolve(check)),
  );
  return findings.flat();
}
