import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultsIn, inlineFiles } from './check.ts';
import { OLDEST } from './oldest.ts';

it.each([
  ['a.js', 'x.replace(/(?<=«) /g, y)', /lookbehind.* safari_ios 16/],
  ['a.js', 'RegExp(`(?<!a)b`, `g`)', /lookbehind/],
  ['a.js', 'new RegExp(`(?<=${a})b`)', /lookbehind/],
  ['a.js', 'RegExp("[\\\\p{L}--a]", "v")', /syntax/],
  ['a.js', '/(?i:a)b/', /syntax/],
  ['a.js', 'class A { static {} }', /initialization_blocks/],
  ['a.js', '{ using a = b(); }', /syntax/],
  ['a.js', 'Object.groupBy(a, b)', /Object.groupBy/],
  ['a.js', 'AbortSignal.any(a)', /AbortSignal.any/],
  ['a.js', 'new Intl.Segmenter()', /Segmenter is not in firefox 121/],
  ['a.js', 'new OffscreenCanvas(1, 1)', /OffscreenCanvas/],
  ['a.js', 'requestIdleCallback(a)', /requestIdleCallback/],
  ['a.js', 'navigator.userActivation', /userActivation/],
  ['a.js', 'a.checkVisibility()', /checkVisibility/],
  ['a.js', 'a.isWellFormed()', /isWellFormed/],
  ['a.css', 'a{color:color-mix(in srgb,red,var(--b))}', /color-mix/],
  ['a.css', 'a{color:light-dark(red,blue)}', /light-dark/],
  ['a.css', 'a{grid-template-rows:subgrid}', /subgrid is not in chrome 110/],
  ['a.css', 'a{field-sizing:content}', /field-sizing/],
  ['a.css', 'a{height:2lh}', /length.lh/],
  ['a.css', 'a:popover-open{top:0}', /popover-open/],
  ['a.css', 'a{b{top:0}}', /nesting/],
  ['a.css', '@starting-style{a{top:0}}', /starting-style/],
  ['a.css', '@media (width<3em){a{top:0}}', /range_syntax/],
])('fails the build on %s with %s', (file, code, fault) => {
  expect(faultsIn({ [file]: code }).join()).toMatch(fault);
});

it('fails the build on what is inline in the HTML too', () => {
  const html = '<style>a{height:2lh}</style><script type="module">AbortSignal.any(a)</script>';
  expect(faultsIn(inlineFiles(html))).toEqual([
    expect.stringMatching(/lh/),
    expect.stringMatching(/AbortSignal.any/),
  ]);
});

it('passes what the oldest browsers have, what has a fallback, and the page’s own names', () => {
  expect(
    faultsIn({
      'a.js': 'a.toSorted(); URL.createObjectURL(a); /(?<name>a)(?=b)/u; navigator.vibrate; a.union(b)',
      'b.js': 'class A { #a; union() {} }',
      'a.css': '@container (width>3em){a:has(b){height:1dvh;text-wrap:balance}}',
    }),
  ).toEqual([]);
});

// These four languages are whole. Another may lack the message.
it.each([
  'README.md',
  'docs/page.md',
  ...['de', 'en', 'fr', 'nl'].map((code) => `src/i18n/catalogues/${code}/app.json`),
])('%s names the oldest browsers', (file) => {
  const text = readFileSync(file, 'utf8').replace(/\s+/g, ' ');
  for (const name of ['Safari', 'Chrome', 'Firefox'])
    expect(text).toContain(`${name} ${OLDEST[name.toLowerCase()]}`);
});
