import type { JSX } from 'preact';

export function Failure({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="error" role="alert">
      {text}
    </p>
  );
}
