import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const RELEASES = ['a8bc7db', '69ecad4'];

/** The games that a release played, each with its `name`, its `record`, and the `results` that the release computed. */
export const gamesOf = (release) =>
  JSON.parse(gunzipSync(readFileSync(new URL(`../fixtures/records-${release}.json.gz`, import.meta.url))));
