/** Every command, such as `['dice', 'score']`, with its help. `helpOf` runs one with `--help`. */
export function walkHelp(
  helpOf: (path: string[]) => string,
  path: string[] = [],
): { path: string[]; help: string; isGroup: boolean }[] {
  const help = helpOf(path);
  const listing = /^Commands:\n(.*?)\n\n/ms.exec(help)?.[1] ?? '';
  const names = (listing.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((name) => name !== 'help');
  return [
    { path, help, isGroup: names.length > 0 },
    ...names.flatMap((name) => walkHelp(helpOf, [...path, name])),
  ];
}
