// What an entry point promises, as sorted lines: each export, and each member of every type that they reach.
// An addition only adds lines, so a line that goes or changes is what can break a program.
import ts from 'typescript';

const { Optional, Alias, Value } = ts.SymbolFlags;

/** `edit` may change a source file as it is read, which shows what a change would do to the report. */
export function openSources(entries: string[], edit = (_file: string, text: string) => text): ts.Program {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => {
    const text = ts.sys.readFile(file);
    return text && edit(file, text);
  };
  return ts.createProgram(entries, { ...options, types: [] }, host);
}

export function reportOf(program: ts.Program, entry: string): string[] {
  const checker = program.getTypeChecker();
  const lines = new Set<string>();
  const named = new Set<ts.Type>();
  const isIn = (symbol: ts.Symbol | undefined, test: (file: ts.SourceFile) => boolean) =>
    symbol?.declarations?.some((node) => test(node.getSourceFile())) ?? false;
  const isBuiltIn = (symbol?: ts.Symbol) => isIn(symbol, (file) => program.isSourceFileDefaultLibrary(file));
  const isOurs = (symbol?: ts.Symbol) => isIn(symbol, ({ fileName }) => !fileName.includes('node_modules'));

  function signature(call: ts.Signature): string {
    const parameters = call.parameters.map((parameter) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration;
      const text = textOf(checker.getTypeOfSymbol(parameter));
      return node.dotDotDotToken ? `...${text}` : checker.isOptionalParameter(node) ? `(${text})?` : text;
    });
    const guard = checker.getTypePredicateOfSignature(call)?.type;
    return `(${parameters.join(', ')}) => ${guard ? `is ${textOf(guard)}` : textOf(call.getReturnType())}`;
  }

  const membersOf = (type: ts.Type): string[] =>
    [
      ...type.getCallSignatures().map(signature),
      ...type.getConstructSignatures().map((call) => `new ${signature(call)}`),
      ...checker.getIndexInfosOfType(type).map((info) => `[${textOf(info.keyType)}]: ${textOf(info.type)}`),
      ...type
        .getProperties()
        .filter((member) => !isBuiltIn(member) && member.name !== 'prototype')
        .map(
          (member) =>
            `${member.name}${member.flags & Optional ? '?' : ''}: ${textOf(checker.getTypeOfSymbol(member))}`,
        ),
    ].sort();

  const choicesOf = (type: ts.UnionType) => [...new Set(type.types.map(textOf))].sort();
  const isStructure = (type: ts.Type) => type.isIntersection() || (type.flags & ts.TypeFlags.Object) !== 0;

  function spelledOut(type: ts.Type): string {
    if (type.isUnion()) return choicesOf(type).join(' | ').replace('false | true', 'boolean');
    if (!isStructure(type)) return checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias);
    const inner = () =>
      checker
        .getTypeArguments(type as ts.TypeReference)
        .map(textOf)
        .join(', ');
    if (checker.isTupleType(type)) return `[${inner()}]`;
    if (isBuiltIn(type.symbol) && !type.symbol.name.startsWith('__'))
      return `${type.symbol.name}<${inner()}>`.replace('<>', '');
    const members = membersOf(type);
    return members.length === 1 && members[0]!.startsWith('(') ? members[0]! : `{ ${members.join('; ')} }`;
  }

  function define(name: string, type: ts.Type): void {
    named.add(type);
    const isRecord = isStructure(type) && !checker.isArrayLikeType(type);
    if (isRecord) for (const member of membersOf(type)) lines.add(`${name} . ${member}`);
    else if (!type.isUnion()) lines.add(`${name} = ${spelledOut(type)}`);
    else for (const choice of choicesOf(type)) lines.add(`${name} | ${choice}`);
  }

  function textOf(type: ts.Type): string {
    const symbol = type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined);
    if (!isOurs(symbol) || type.aliasTypeArguments) return spelledOut(type);
    if (!named.has(type)) define(symbol!.name, type);
    return symbol!.name;
  }

  for (const exported of checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)!)!,
  )) {
    const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.flags & Value) {
      lines.add(`export ${exported.name}: ${textOf(checker.getTypeOfSymbol(symbol))}`);
    } else {
      lines.add(`export type ${exported.name}`);
      define(exported.name, checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return [...lines].sort();
}

export function compare(promised: string[], present: string[]): { broken: string[]; added: string[] } {
  return {
    broken: promised.filter((line) => !present.includes(line)),
    added: present.filter((line) => !promised.includes(line)),
  };
}
