import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../browser/route.ts';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';

interface Props {
  readonly label: string;
  /** The complaint about a text that leads nowhere. */
  readonly wrong: string;
  readonly action: string;
  readonly class?: string;
  /** The address of the page that a code or a link names. */
  addressOf(typed: string): readonly string[] | null;
}

/** Goes where a typed code or a pasted link leads. */
export function AddressForm({ label, wrong, action, addressOf, class: name = '' }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    const address = addressOf(typed);
    if (address) go(...address);
    else setWrong(true);
  }
  return (
    <form class={`stack ${name}`} onSubmit={submit}>
      <TextField
        label={label}
        value={typed}
        error={isWrong ? wrong : undefined}
        autofocus
        onChange={setTyped}
      />
      <Button kind="primary" submits>
        {action}
      </Button>
    </form>
  );
}
