import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { OPTIONAL } from './oldest.ts';
import { missingMethods, readScript, type Script } from './scripts.ts';
import { featuresOfStyles } from './styles.ts';
import { lacking } from './support.ts';

const isOptional = (path: string): boolean =>
  Object.keys(OPTIONAL).some((name) => `${path}.`.startsWith(`${name}.`));

/** What built files, by their names, ask of the oldest browsers that those lack. */
export function faultsIn(files: Record<string, string>): string[] {
  const faults: string[] = [];
  const scripts = new Map<string, Script>();
  function check(file: string, features: readonly string[]): void {
    for (const path of new Set(features)) {
      const browsers = lacking(path).join(', ');
      if (browsers && !isOptional(path)) faults.push(`${file}: ${path} is not in ${browsers}`);
    }
  }
  for (const [file, code] of Object.entries(files)) {
    try {
      if (file.endsWith('.css')) check(file, featuresOfStyles(code));
      else scripts.set(file, readScript(code));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      faults.push(`${file}: syntax that is too new: ${error.message}`);
    }
  }
  for (const [file, script] of scripts)
    check(file, [...script.features, ...missingMethods(script, [...scripts.values()])]);
  return faults;
}

/** A page's inline scripts and styles, each under a name that ends as its file's would. */
export function inlineFiles(html: string): Record<string, string> {
  const found = [...html.matchAll(/<(script|style)(?: type="module")?>(.*?)<\/\1>/gs)];
  return Object.fromEntries(
    found.map(([, tag, text], i) => [`index.html#${i + 1}.${tag === 'style' ? 'css' : 'js'}`, text!]),
  );
}

/** Reads the files as they are served, so that dependencies, workers and the service worker are included. */
function checkFolder(folder: string): void {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(js|css)$/.test(name),
  );
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const faults = faultsIn({
    ...Object.fromEntries(names.map((name) => [name, read(name)])),
    ...inlineFiles(read('index.html')),
  });
  if (faults.length === 0) return;
  const advice = 'Do without these, or give each a fallback and list it in scripts/browsers/oldest.ts:';
  throw new Error([advice, ...faults].join('\n'));
}

export function checkBrowsers(): Plugin {
  let folder: string | undefined;
  return {
    name: 'check-browsers',
    writeBundle: ({ dir }) => void (folder = dir),
    // After the service worker is written.
    closeBundle: { order: 'post', sequential: true, handler: () => void (folder && checkFolder(folder)) },
  };
}
