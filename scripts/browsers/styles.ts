// The features that a built style sheet uses, as paths in MDN's data.
import postcss from 'postcss';

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name!);

/** The data files a function under the type of its result. */
const TYPES = [
  'css.types',
  'css.types.color',
  'css.types.image',
  'css.types.gradient',
  'css.types.easing-function',
];

export function featuresOfStyles(code: string): string[] {
  const found: string[] = [];
  postcss.parse(code).walk((node) => {
    if (node.type === 'atrule') {
      const at = `css.at-rules.${node.name}`;
      found.push(at, ...matches(node.params, /\(([a-z-]+)/g).map((name) => `${at}.${name}`));
      if (node.name === 'media' && /[<>]/.test(node.params)) found.push(`${at}.range_syntax`);
    } else if (node.type === 'rule') {
      found.push(...matches(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`));
      if (node.parent?.type === 'rule') found.push('css.selectors.nesting');
    } else if (node.type === 'decl') {
      const at = `css.properties.${node.prop}`;
      const value = node.value.replace(/url\(("[^"]*"|[^)]*)\)/g, '');
      found.push(
        at,
        ...matches(value, /([a-z-]+)/g).map((keyword) => `${at}.${keyword}`),
        ...matches(value, /([a-z-]+)\(/g).flatMap((name) => TYPES.map((type) => `${type}.${name}`)),
        ...matches(value, /\d([a-z]+)/g).map((unit) => `css.types.length.${unit}`),
      );
    }
  });
  return found;
}
