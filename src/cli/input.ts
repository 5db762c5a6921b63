import { closeSync, openSync, readSync } from 'node:fs';
import { excerpt } from '../notation/input-error.ts';
import { tooLarge } from '../notation/text.ts';
import { CommandError } from './command-error.ts';
import { texts } from './language.ts';

const t = texts.fileErrors;

const CHUNK_BYTES = 65_536;

const CAUSES: Readonly<Record<string, typeof t.missing>> = {
  ENOENT: t.missing,
  ENOTDIR: t.missing,
  EISDIR: t.isFolder,
  EACCES: t.denied,
  EEXIST: t.exists,
  ENOSPC: t.diskFull,
};

/** Words what the system said when `path` could not be read or written. */
export function fileError(path: string, error: unknown): CommandError {
  const code = (error as NodeJS.ErrnoException).code ?? String(error);
  const file = excerpt(path, 200);
  return new CommandError(CAUSES[code]?.({ file }) ?? t.other({ file, code }));
}

// A stream takes longer to set up than a puzzle takes to read.
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(descriptor, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as they pass the limit. */
export async function readInput(file: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? (process.stdin as AsyncIterable<Buffer>) : chunksOf(file)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(file, error);
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
  return Buffer.concat(chunks);
}
