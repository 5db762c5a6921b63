import type { JSX } from 'preact';
import { HAS_SERVER } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import { ErrorPage, NotFound } from '../../ui/error-page.tsx';
import type { PageProps } from '../../ui/loading.tsx';
import { DataPage } from './data-page.tsx';
import { DevicesPage } from './devices-page.tsx';
import { LinkPage } from './link-page.tsx';
import { NewPerson } from './new-person.tsx';
import { ProfilePage } from './profile-page.tsx';

const t = texts('player', 'data');

/** The addresses under `me` and `link`. */
export default function PlayerPages({ path: [first, ...path] }: PageProps): JSX.Element {
  const [page, ...rest] = path;
  if (!HAS_SERVER && (first === 'link' || page === 'devices')) return <ErrorPage text={t.noServer} />;
  if (first === 'link') return <LinkPage key={page} path={path} />;
  if (page === undefined) return <ProfilePage />;
  if (page === 'new') return <NewPerson path={rest} />;
  if (page === 'devices') return <DevicesPage />;
  return page === 'data' ? <DataPage /> : <NotFound />;
}
