// The features that a built script uses, as paths in MDN's data. It has no types left, so they are told by name.
import { RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { parse, type AnyNode, type CallExpression, type NewExpression } from 'acorn';
import { full } from 'acorn-walk';
import { featureAt, lacking } from './support.ts';

/** The oldest browsers read all of this edition, but for the two features that are named below. */
const ecmaVersion = 2022;
const STATIC_BLOCK = 'javascript.classes.static.initialization_blocks';
const LOOKBEHIND = 'javascript.regular_expressions.lookbehind_assertion';

const FAMILIES = ['javascript.builtins', 'api'];
const INSTANCES: Record<string, string> = {
  navigator: 'Navigator',
  document: 'Document',
  window: 'Window',
  crypto: 'Crypto',
  performance: 'Performance',
};

/** For each name of a method, every built-in class that has it. */
const METHODS = new Map<string, string[]>();
for (const family of FAMILIES) {
  for (const [owner, members] of Object.entries(featureAt(family)!)) {
    for (const key of Object.keys(members)) {
      const name = key.replace(/_static$/, '');
      METHODS.set(name, [...(METHODS.get(name) ?? []), `${family}.${owner}.${key}`]);
    }
  }
}

const nameOf = (node: AnyNode): string | null => (node.type === 'Identifier' ? node.name : null);

function inPattern(pattern: string, flags: string): string[] {
  const found: string[] = [];
  const literal = new RegExpParser({ ecmaVersion }).parseLiteral(new RegExp(pattern, flags).toString());
  visitRegExpAST(literal, {
    onAssertionEnter: ({ kind }) => kind === 'lookbehind' && found.push(LOOKBEHIND),
  });
  return found;
}

function textOf(node: AnyNode | undefined): string | null {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1 ? node.quasis[0]!.value.cooked! : null;
}

/** The bundler does not rewrite a pattern that is too new: it hands it to `RegExp`, which throws when it runs. */
function inRegExpCall(
  { arguments: [pattern, flags] }: CallExpression | NewExpression,
  code: string,
): string[] {
  const text = textOf(pattern);
  if (text !== null) return inPattern(text, textOf(flags) ?? '');
  return pattern && /\(\?<[=!]/.test(code.slice(pattern.start, pattern.end)) ? [LOOKBEHIND] : [];
}

export interface Script {
  readonly features: readonly string[];
  /** The names of the methods that it calls, on anything. */
  readonly called: ReadonlySet<string>;
  /** The names of the properties that it gives to objects of its own. */
  readonly defined: ReadonlySet<string | null>;
}

/** Throws a `SyntaxError` on syntax that is too new. */
export function readScript(code: string): Script {
  const found: string[] = [];
  const called = new Set<string>();
  const defined = new Set<string | null>();
  full(parse(code, { ecmaVersion, sourceType: 'module' }), (node) => {
    switch (node.type) {
      case 'StaticBlock':
        return found.push(STATIC_BLOCK);
      case 'Literal':
        return node.regex && found.push(...inPattern(node.regex.pattern, node.regex.flags));
      case 'Identifier':
        // Minified names are shorter than any global's.
        return (
          node.name.length > 3 && found.push(...[...FAMILIES, 'api.Window'].map((at) => `${at}.${node.name}`))
        );
      case 'Property':
      case 'MethodDefinition':
      case 'PropertyDefinition':
        return defined.add(nameOf(node.key));
      case 'AssignmentExpression':
        return node.left.type === 'MemberExpression' && defined.add(nameOf(node.left.property));
      case 'MemberExpression': {
        const [owner, name] = [nameOf(node.object), nameOf(node.property)];
        if (node.computed || !owner) return;
        const api = `api.${Object.hasOwn(INSTANCES, owner) ? INSTANCES[owner] : owner}.${name}`;
        return found.push(`javascript.builtins.${owner}.${name}`, api, `${api}_static`);
      }
      case 'CallExpression':
      case 'NewExpression':
        if (nameOf(node.callee) === 'RegExp') return found.push(...inRegExpCall(node, code));
        return node.callee.type === 'MemberExpression' && called.add(nameOf(node.callee.property) ?? '');
    }
  });
  return { features: found, called, defined };
}

/** A method that is called is surely missing if no class has it, and none of the page's scripts defines it. */
export function missingMethods({ called }: Script, all: readonly Script[]): string[] {
  return [...called].flatMap((name) => {
    const paths = METHODS.get(name);
    const isMissing = paths?.every((path) => lacking(path).length > 0);
    return isMissing && !all.some(({ defined }) => defined.has(name)) ? paths![0]! : [];
  });
}
