// What the oldest browsers lack, according to MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST } from './oldest.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** A feature by its path in that data, such as `javascript.builtins.Array.toSorted`. */
export const featureAt = (path: string): Identifier | undefined =>
  path
    .split('.')
    .reduce<Identifier | undefined>(
      (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined),
      data as unknown as Identifier,
    );

const version = (text: string | false): number => parseFloat(String(text).replace('≤', ''));

function holdsIn(oldest: number, support: SimpleSupportStatement, allowsPrefix: boolean): boolean {
  const { flags, alternative_name, prefix, version_added, version_removed } = support;
  if (flags || alternative_name || (prefix && !allowsPrefix)) return false;
  return version(version_added) <= oldest && !(version_removed && version(version_removed) <= oldest);
}

/** The oldest browsers that lack a feature. None, for a path that the data does not know. */
export function lacking(path: string): string[] {
  const support = featureAt(path)?.__compat?.support;
  // The bundler adds the prefixes of CSS.
  const allowsPrefix = path.startsWith('css.');
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const history = support?.[browser as keyof typeof OLDEST];
    const isLacking = history && ![history].flat().some((entry) => holdsIn(oldest, entry, allowsPrefix));
    return isLacking ? `${browser} ${oldest}` : [];
  });
}
