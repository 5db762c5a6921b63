import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { PURE } from './scripts/lint/layers.js';
import { scopedStyles } from './scripts/lint/styles.js';

const tests = ['**/*.test.ts', '**/testing/**'];
const platform = ['window', 'document', 'navigator', 'localStorage', 'fetch', 'process', 'Buffer'];
const timers = ['setTimeout', 'setInterval'];
const dateNow = { object: 'Date', property: 'now' };

/** A word of three letters or more, other than the names that are the same in every language. */
const WORD = '/^(?!\\s*(Tablée|Ubongo)\\s*$)[^]*[A-Za-zÀ-ÿ]{3}/';
const inlineTexts = [
  `JSXText[value=${WORD}]`,
  `JSXAttribute[name.name=/^(aria-label|label|title|placeholder|alt|note|text)$/] > Literal[value=${WORD}]`,
].map((selector) => ({ selector, message: 'Texts belong in a catalogue: see docs/translating.md.' }));

const touchHandlers = {
  selector: ':matches(Identifier, JSXIdentifier)[name=/^onTouch(Start|Move|End|Cancel)/]',
  message: 'On a touch laptop, Preact listens for this under a dead name. Write it in lower case.',
};

const changingExports = {
  selector: 'ExportNamedDeclaration > VariableDeclaration[kind!=const]',
  message:
    'The page’s files copy what they import once: see scripts/vite/inline.ts. Export a function or a signal.',
};

export default defineConfig(
  { ignores: ['dist', '.cache', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...tests, 'src/**/assembly/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', changingExports],
    },
  },
  {
    files: PURE.map((part) => `src/${part}/**/*.ts`),
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...platform, ...timers, 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }, dateNow],
    },
  },
  {
    // The server is handed its clock. A database's deadlines and upkeep are not the games' time, so they keep their own.
    files: ['src/server/**/*.ts'],
    ignores: [
      ...tests,
      'src/server/time/clock.ts',
      'src/server/store/{damage-watch,postgres-timeouts,sqlite-worker}.ts',
    ],
    rules: {
      'no-restricted-globals': ['error', ...timers, 'performance'],
      'no-restricted-properties': ['error', dateNow],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { tablee: { rules: { 'scoped-styles': scopedStyles } } },
    rules: {
      'tablee/scoped-styles': 'error',
      'no-restricted-syntax': ['error', ...inlineTexts, touchHandlers, changingExports],
    },
  },
);
