// A code is shown once, and only its hash is kept.
import type { LinkCode } from '../../protocol/me.ts';
import { LINK_CODE_LENGTH, RECOVERY_CODE_LENGTH } from '../../protocol/player-code.ts';
import type { Millis } from '../../table/game.ts';
import { digest } from '../../table/secret.ts';
import type { NewCode } from '../store/players/codes.ts';
import { randomCode } from '../store/random-code.ts';

const LINK_SECONDS = 600;

export const hashOfCode = (code: string): string => digest(`code:${code}`);

export function newLinkCode(now: Millis): { shown: LinkCode; stored: NewCode } {
  const code = randomCode(LINK_CODE_LENGTH);
  return {
    shown: { code, seconds: LINK_SECONDS },
    stored: { hash: hashOfCode(code), created_at: now, expires_at: now + LINK_SECONDS * 1000 },
  };
}

export function newRecoveryCode(now: Millis): { shown: { code: string }; stored: NewCode } {
  const code = randomCode(RECOVERY_CODE_LENGTH);
  return { shown: { code }, stored: { hash: hashOfCode(code), created_at: now, expires_at: null } };
}
