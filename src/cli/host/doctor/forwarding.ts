// What the server makes of the headers that its proxy sends.
import ipaddr from 'ipaddr.js';
import * as v from 'valibot';
import { seenConnectionSchema, type SeenConnection } from '../../../protocol/connection.ts';
import { causeOf, ok, problem, warning, type Finding } from './finding.ts';
import { jsonOf, type Site } from './site.ts';

/** Reserved for examples, so it is nobody's. It goes in a header, and is never dialled. */
const FORGED = '203.0.113.77';

const isNearby = (address: string): boolean =>
  ipaddr.isValid(address) && ['loopback', 'private', 'uniqueLocal'].includes(ipaddr.process(address).range());

function checkAddress(site: Site, { address, forwarded }: SeenConnection, isForgeable: boolean): Finding {
  if (forwarded === 'ignored')
    return problem('proxy-not-trusted', { address: address.replace(/^::ffff:/, '') });
  // A proxy that appends to the header is believed all the way when the doctor's own address is a trusted one.
  if (isForgeable && forwarded === 'believed' && isNearby(address))
    return warning('forged-from-here', { address });
  if (isForgeable) return problem('forged-address');
  // Tablée speaks no TLS, so there is a proxy.
  if (forwarded === 'absent' && site.isSecure) return problem('not-forwarded', { address });
  return ok('address', { address });
}

export async function checkForwarding(site: Site): Promise<Finding[]> {
  const [answer, forged] = await Promise.all([
    site.get('api/connection'),
    site.get('api/connection', { 'x-forwarded-for': FORGED }),
  ]);
  const [seen, fooled] = [jsonOf(answer), jsonOf(forged)];
  if (!v.is(seenConnectionSchema, seen)) return [problem('no-api', { cause: causeOf(answer) })];
  const url = site.url.href;
  return [
    checkAddress(site, seen, v.is(seenConnectionSchema, fooled) && fooled.address === FORGED),
    seen.base === url ? ok('links', { url }) : problem('wrong-links', { base: seen.base, url }),
  ];
}
