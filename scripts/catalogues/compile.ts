// Every catalogue of every language, as the files of `src/i18n/compiled`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { compileCatalogue, typeOf, type Catalogue } from './catalogue.ts';
import { vocabularyFaults, type Vocabulary } from './vocabulary.ts';

/** These areas are also gathered in one module for all languages: readers take none, and the command cannot wait for one. */
const IN_EVERY_LANGUAGE = ['commands', 'readers', 'vocabulary'];

const areasIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

/** The catalogue, which is empty where there is no file, or else what is wrong with its JSON. */
function readCatalogue(file: string): Catalogue | string {
  // Some editors save a byte-order mark.
  const text = existsSync(file) ? readFileSync(file, 'utf8').replace(/^\ufeff/, '') : '{}';
  try {
    return JSON.parse(text) as Catalogue;
  } catch (error) {
    return (error as Error).message.replace(
      /position (\d+).*/,
      (_, position) => `line ${text.slice(0, Number(position)).split('\n').length}.`,
    );
  }
}

function gathered(area: string, languages: readonly string[]): string {
  return [
    `import type { CompiledCatalogue } from '../catalogue.ts';`,
    `import type { Language } from '../languages.ts';`,
    ...languages.map((code) => `import ${code}_ from './${code}/${area}.generated.ts';`),
    `const all = { ${languages.map((code) => `${code}: ${code}_`).join(', ')} };`,
    `export default all as Record<Language, CompiledCatalogue<'${area}'>>;\n`,
  ].join('\n');
}

/** The text of each file to write, by its path. Where there are faults, there are no files. */
export function compileAll(
  root: string,
  languages: Readonly<Record<string, { readonly name: string; readonly partial?: boolean }>>,
): { files: Map<string, string>; faults: string[] } {
  const files = new Map<string, string>();
  const faults: string[] = [];

  const fileOf = (language: string, area: string): string => `${root}/${language}/${area}.json`;
  const failed = () => ({ files: new Map<string, string>(), faults });

  function compile(language: string, area: string): Catalogue | null {
    const file = fileOf(language, area);
    const catalogue = readCatalogue(file);
    if (typeof catalogue === 'string') {
      faults.push(`${file}: ${catalogue}`);
      return null;
    }
    const { partial } = languages[language]!;
    const compiled = compileCatalogue(english.get(area) ?? catalogue, { language, catalogue, partial });
    faults.push(...compiled.faults.map((fault) => `${file}: ${fault}`));
    files.set(`${language}/${area}.generated.ts`, `// @ts-nocheck\n${compiled.code}`);
    return catalogue;
  }

  // A fault in the English would show as one in every language.
  const english = new Map<string, Catalogue>();
  for (const area of areasIn(`${root}/en`)) english.set(area, compile('en', area) ?? {});
  for (const code of Object.keys(languages).filter((code) => !/^[a-z]{2,3}$/.test(code))) {
    faults.push(
      `src/i18n/languages.ts: “${code}” must be a language alone, such as “pt”. A region goes in its locale.`,
    );
  }
  if (faults.length > 0) return failed();

  for (const folder of readdirSync(root).filter((name) => !name.startsWith('.') && !languages[name])) {
    faults.push(`${root}/${folder}: This language has no line in src/i18n/languages.ts.`);
  }
  for (const language of Object.keys(languages).filter((code) => code !== 'en')) {
    for (const area of areasIn(`${root}/${language}`).filter((area) => !english.has(area))) {
      faults.push(`${fileOf(language, area)}: English has no such catalogue.`);
    }
    for (const area of english.keys()) compile(language, area);
  }
  if (faults.length > 0) return failed();

  const vocabularies = Object.keys(languages).map((language) => fileOf(language, 'vocabulary'));
  faults.push(
    ...vocabularyFaults(new Map(vocabularies.map((file) => [file, readCatalogue(file) as Vocabulary]))),
  );
  if (faults.length > 0) return failed();

  for (const area of IN_EVERY_LANGUAGE.filter((area) => english.has(area))) {
    files.set(`${area}.generated.ts`, gathered(area, Object.keys(languages)));
  }
  files.set('types.generated.ts', `export interface Texts ${typeOf(Object.fromEntries(english))}\n`);
  return { files, faults };
}
