import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playerOf } from '../../protocol/player.ts';
import { redirect } from '../browser/route.ts';
import { people, switchTo } from '../storage/people.ts';
import { token } from '../player/token.ts';
import { Loading, type PageProps } from '../ui/loading.tsx';

/** A notification opens `for/DEVICE/…`, which goes on to the rest as the person whom it called. */
export default function ForPerson({ path: [, device, ...rest] }: PageProps): JSX.Element {
  useLayoutEffect(() => {
    const person = people.value.find(
      (one) => token.of(one).value !== null && playerOf(token.of(one).value!) === device,
    );
    if (person !== undefined) switchTo(person);
    redirect(...rest);
  }, [device, rest.join()]);
  return <Loading />;
}
