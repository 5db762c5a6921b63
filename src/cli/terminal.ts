const { env, stdout, stderr } = process;

export const hasColour: boolean = env.NO_COLOR
  ? false
  : env.FORCE_COLOR
    ? env.FORCE_COLOR !== '0'
    : stdout.isTTY === true && env.TERM !== 'dumb';

/** Wraps text in an SGR style, such as `1` or `38;5;208`, where the terminal has colour. */
export function paint(style: string, text: string): string {
  return hasColour ? `\x1b[${style}m${text}\x1b[0m` : text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Rewrites one line of standard error, if that is a terminal. An empty text clears it. */
export function showProgress(text: string): void {
  if (stderr.isTTY) stderr.write(`\r\x1b[K${text}`);
}
