// The page's texts: which language is shown, and the catalogues that have been fetched for it.
import { computed, signal } from '@preact/signals';
import { textsOf, type Area, type CompiledCatalogue, type Texts } from '../../i18n/catalogue.ts';
import { bestLanguage, type Language } from '../../i18n/languages.ts';
import { preferences } from '../storage/preferences.ts';

/** The language that the player asks for, in the settings or else in the browser's. */
export const chosenLanguage = computed(() =>
  bestLanguage([preferences.value.language ?? '', ...navigator.languages]),
);

const shown = signal(chosenLanguage.value);

/** The language on screen. It follows the chosen one once that has been fetched. */
export const language = computed(() => shown.value);

const files = import.meta.glob<CompiledCatalogue>(
  [
    './*/*.generated.ts',
    '!**/commands.generated.ts',
    '!**/{preview,push}.generated.ts',
    '!**/vocabulary.generated.ts',
  ],
  { base: '../../i18n/compiled', import: 'default' },
);
const fetched = new Map<string, Texts[Area]>();
/** The areas that the code loaded so far reads. */
const needed = new Set<Area>();

const keyOf = (code: Language, area: Area): string => `./${code}/${area}.generated.ts`;
const isFetched = (code: Language, area: Area): boolean => fetched.has(keyOf(code, area));

async function fetchAreas(code: Language, areas: Iterable<Area>): Promise<void> {
  await Promise.allSettled(
    [...areas]
      .filter((area) => !isFetched(code, area))
      .map(async (area) => fetched.set(keyOf(code, area), textsOf(await files[keyOf(code, area)]!(), code))),
  );
}

/** An area's texts in the language on screen. A component that calls this follows any change of language. */
export function areaTexts<A extends Area>(area: A): () => Texts[A] {
  needed.add(area);
  return () => {
    const catalogue = fetched.get(keyOf(language.value, area));
    if (!catalogue) throw new Error(`The texts of “${area}” could not be fetched.`);
    return catalogue as Texts[A];
  };
}

/**
 * One section of a catalogue, in the language on screen. Call it at the top of a module, and read from it only in
 * functions: the catalogue arrives after the module, and before its components are shown.
 */
export function texts<A extends Area, S extends keyof Texts[A]>(area: A, section: S): Texts[A][S] {
  const catalogue = areaTexts(area);
  const messages = (): object => catalogue()[section] as object;
  return new Proxy(
    {},
    {
      get: (_, key): unknown => Reflect.get(messages(), key),
      has: (_, key) => Object.hasOwn(messages(), key),
    },
  ) as Texts[A][S];
}

/** Fetches what the code loaded so far reads. A catalogue that cannot be had fails only the screens that read it. */
export async function fetchNeededTexts(): Promise<void> {
  let code: Language;
  do await fetchAreas((code = shown.peek()), needed);
  while (code !== shown.peek());
}

export const hasTexts = (area: Area): boolean => isFetched(shown.peek(), area);

/** Starts to fetch texts beside the code that will read them, which saves a round trip. */
export function prefetchTexts(areas: readonly Area[]): void {
  void fetchAreas(shown.peek(), areas);
}

/** Shows the chosen language once all of it that is in use has come. False if some of it cannot be had. */
export async function showChosenLanguage(): Promise<boolean> {
  const code = chosenLanguage.peek();
  const lacking = (): Area[] =>
    [...needed].filter((area) => isFetched(shown.peek(), area) && !isFetched(code, area));
  // A screen that opens meanwhile may add an area.
  for (let areas = lacking(); areas.length > 0; areas = lacking()) {
    await fetchAreas(code, areas);
    if (areas.some((area) => !isFetched(code, area))) return false;
  }
  if (code === chosenLanguage.peek()) shown.value = code;
  return true;
}
