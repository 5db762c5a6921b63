import * as v from 'valibot';
import { useDraft } from '../../storage/draft.ts';

/** A games night that nobody finishes is never over. */
const OFFERED_FOR = 6 * 3_600_000;

const schema = v.nullable(v.object({ code: v.string(), at: v.number() }));

/** The code of the games night that this person plays in or organises, so that the home page can lead back to it. */
export function useAttended(): [code: string | null, setCode: (code: string | null) => void] {
  const [night, setNight] = useDraft('night.attended', '', schema, () => null);
  return [
    night && Date.now() - night.at < OFFERED_FOR ? night.code : null,
    (code) => setNight(code === null ? null : { code, at: Date.now() }),
  ];
}
