import { isIP } from 'node:net';
import { excerpt } from '../../../notation/input-error.ts';
import { parseLink, parseTournamentLink, urlAt } from '../../../protocol/code.ts';
import { CommandError } from '../../command-error.ts';
import { texts } from '../../language.ts';
import { paint, printJson, showProgress } from '../../terminal.ts';
import type { DoctorFlags } from '../flags.ts';
import { examine } from './examine.ts';
import type { Finding } from './finding.ts';
import { Site } from './site.ts';

const t = texts.doctor;

const MARKS = { ok: paint('32', '✓'), warning: paint('33', '!'), problem: paint('31', '✗') };

/** From a name alone, the page's address, or an invitation. */
function baseOf(text: string): URL {
  const typed = text.includes('://') ? text.trim() : `https://${text.trim()}`;
  const site = (parseLink(typed) ?? parseTournamentLink(typed))?.server ?? typed;
  const url = /^https?:/i.test(site) && URL.canParse(site) ? urlAt(site, './') : null;
  if (url) return new URL(url.origin + url.pathname);
  throw new CommandError(texts.settings.badUrl({ flag: 'doctor', example: 'https://games.example.org' }));
}

export async function run(
  text: string,
  { address, httpPort, timeout = 10, json }: DoctorFlags,
): Promise<void> {
  const url = baseOf(text);
  if (address !== undefined && !isIP(address))
    throw new CommandError(t.badAddress({ text: excerpt(address) }));
  showProgress(t.checking({ url: url.href }));
  // Beside a port of its own, port 80 is likely to be another site's.
  const findings = await examine(new Site(url, 1000 * timeout, address), httpPort ?? (url.port ? null : 80));
  showProgress('');
  const count = (wanted: Finding['level']): number => findings.filter(({ level }) => level === wanted).length;
  const [problems, warnings] = [count('problem'), count('warning')];
  if (json) printJson({ url: url.href, problems, warnings, findings });
  else {
    for (const finding of findings) console.log(`${MARKS[finding.level]} ${finding.text}`);
    console.log(`\n${t.verdict({ problems, warnings })}`);
  }
  // A server that never ends a WebSocket's handshake would keep the process.
  process.stdout.write('', () => process.exit(problems > 0 ? 1 : 0));
}
