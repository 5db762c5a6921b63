import { expect, it } from 'vitest';
import { withGlobals } from './inline.ts';

const run = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

it('hands an inline chunk’s exports to a file that imported them', async () => {
  await run(withGlobals('const a=2,b=3;export{a,b as default,b as c};', 'index-12345678.js'));
  const file = 'import{a as x,c,default as d}from"../index-12345678.js";const y=x*c*d;export{y};';
  expect((await run(withGlobals(file, 'assets/page-12345678.js'))).y).toBe(18);
});

it('leaves other imports, and text that only looks like one', () => {
  const code = `import{a}from"./games-12345678.js";a('import{b}from"../index-12345678.js";');`;
  expect(withGlobals(code, 'assets/page-12345678.js')).toBe(code);
});

it.each(['import*as a from"../index-12345678.js";', 'export{a}from"../index-12345678.js";'])(
  'fails the build on %s',
  (code) => expect(() => withGlobals(code, 'assets/page-12345678.js')).toThrow('index'),
);
