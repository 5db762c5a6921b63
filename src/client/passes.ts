// The pass that this program holds for each site with a passphrase.
import { urlAt } from '../protocol/code.ts';

const passes = new Map<string, string | null>();

const siteOf = (server: string): string => urlAt(server, './').href;

export const passFor = (server: string): string | undefined => passes.get(siteOf(server)) ?? undefined;

export function setPass(server: string, pass: string | null): void {
  passes.set(siteOf(server), pass);
}
