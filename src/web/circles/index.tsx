import type { JSX } from 'preact';
import { HAS_SERVER } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { ErrorPage, NotFound } from '../ui/error-page.tsx';
import type { PageProps } from '../ui/loading.tsx';
import { CirclePages } from './circle-pages.tsx';
import { JoinPage } from './join-page.tsx';
import { ListPage } from './list-page.tsx';

const t = texts('circles', 'list');

/** The addresses under `circles`. */
export default function Circles({ path: [, id, page] }: PageProps): JSX.Element {
  if (!HAS_SERVER) return <ErrorPage text={t.noServer} />;
  if (id === undefined) return <ListPage />;
  if (id === 'join') return <JoinPage key={page} link={page ?? ''} />;
  if (page !== undefined && page !== 'members') return <NotFound />;
  return <CirclePages key={id} id={id} showsMembers={page === 'members'} />;
}
