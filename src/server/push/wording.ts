import type { Texts } from '../../i18n/catalogue.ts';
import { formatsOf, isolated } from '../../i18n/formats.ts';
import { bestLanguage } from '../../i18n/languages.ts';
import { loadCatalogue } from '../../i18n/load.ts';
import type { PushMessage } from '../../protocol/push.ts';
import type { SubscriptionRow } from '../store/push/schema.ts';
import type { News } from './news.ts';

function bodyOf(t: Texts['push']['bodies'], news: News, game: string, names: string): string {
  const { kind, hasWon, isSlow } = news;
  const count = news.names.length;
  if (count === 0) return game;
  if (kind === 'invitation') return (isSlow ? t.slowInvitation : t.invitation)({ game, names });
  if (kind === 'seated') return t.seated({ game, names, count });
  if (kind !== 'over') return t.against({ game, names });
  return hasWon && count === 1 ? t.won({ game }) : t.winners({ game, names, count });
}

/** The message for one subscription, in its language. */
export async function messageOf(
  news: News,
  subscription: Pick<SubscriptionRow, 'device' | 'language'>,
): Promise<PushMessage> {
  const { kind, code, turns } = news;
  const language = bestLanguage([subscription.language]);
  const { titles, bodies, games } = await loadCatalogue(language, 'push');
  const game = (games as Readonly<Record<string, string>>)[news.game] ?? news.game;
  const names = formatsOf(language).list(news.names.map((name) => isolated(name)));
  const body = bodyOf(bodies, news, game, names);
  const title = news.circle === undefined ? titles[kind] : titles.circle({ circle: isolated(news.circle) });
  return { kind, title, body, language, code, device: subscription.device, turns };
}
