// What a chat shows for a link to the site: Open Graph tags. They say nothing of a table, so they cannot find one.
import type { FastifyRequest } from 'fastify';
import { bestLanguage } from '../../i18n/languages.ts';
import { loadCatalogue } from '../../i18n/load.ts';
import { linkBase } from './urls.ts';

/** Signal calls itself WhatsApp, and Apple's Messages the first two. */
const PREVIEWERS =
  /facebookexternalhit|Twitterbot|WhatsApp\/|Slackbot|TelegramBot|Discordbot|LinkedInBot|SkypeUriPreview|Mastodon\//;

/** A previewer drops the hash, so a redirect would only show it the home page. An app's own browser says `Mobile`. */
export const isPreviewer = ({ headers: { 'user-agent': agent = '' } }: FastifyRequest): boolean =>
  PREVIEWERS.test(agent) && !agent.includes('Mobile');

const escaped = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The tags, in the reader's language. Previewers want the picture's whole address. */
export async function previewTags(
  request: FastifyRequest,
  publicUrl: string | null,
  subject: 'site' | 'invitation',
): Promise<string> {
  const language = bestLanguage((request.headers['accept-language'] ?? '').split(/,\s*/, 20));
  const { title, description } = (await loadCatalogue(language, 'preview'))[subject];
  const image = `${linkBase(request, publicUrl)}preview.jpg`;
  return Object.entries({ title, description, image })
    .map(([name, content]) => `<meta property="og:${name}" content="${escaped(content)}" />`)
    .join('');
}

/** The page before and after the tags that it has for a static host. */
export function aroundPreview(html: string): [before: string, after: string] {
  const { 0: tags = '', index = 0 } = /(?:<meta property="og:\w+"[^>]*>\s*)+/.exec(html) ?? {};
  return [html.slice(0, index), html.slice(index + tags.length)];
}
