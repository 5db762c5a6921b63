import type { JSX } from 'preact';
import { declineInvitation } from '../../../client/invitations.ts';
import { CLEARED } from '../../../progress/settings.ts';
import { isRefusal, refuse } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { offerUndo } from '../../browser/undo.ts';
import { texts } from '../../language/texts.ts';
import { note } from '../../storage/facts.ts';
import { Button } from '../../ui/button.tsx';
import { ResignButton } from '../online/resign.tsx';
import { token } from '../../player/token.ts';
import { showRefusal } from '../shared/refusals.ts';
import type { ListedGame } from './game-row.tsx';
import { isOver, listGamesAgain } from './use-my-games.ts';

const t = texts('history', 'myGames');

/** The way to be rid of an online game, which depends on how far it has got. */
export function OnlineActions({ game, onDone }: { game: ListedGame; onDone(): void }): JSX.Element {
  async function send(type: 'leave' | 'resign'): Promise<void> {
    onDone();
    const receipt = await import('../online/index.ts').then(
      ({ sendOnce }) => sendOnce(game.code, { type }),
      () => refuse('unreachable'),
    );
    if (isRefusal(receipt)) showRefusal(receipt);
    listGamesAgain();
  }
  function clear(): void {
    onDone();
    note(CLEARED, game.code, true);
    offerUndo(t.cleared, () => note(CLEARED, game.code, null));
  }
  async function decline(): Promise<void> {
    onDone();
    const answer = await declineInvitation(BASE, token.value!, game.code);
    if (isRefusal(answer)) showRefusal(answer);
  }
  if (game.invitedBy !== undefined || game.isRematchOffer)
    return (
      <Button icon="close" onClick={() => (game.isRematchOffer ? send('leave') : decline())}>
        {t.decline}
      </Button>
    );
  if (isOver(game))
    return (
      <Button icon="trash" onClick={clear}>
        {t.clear}
      </Button>
    );
  if (game.isLobby)
    return (
      <Button icon="close" onClick={() => send('leave')}>
        {t.leave}
      </Button>
    );
  return <ResignButton isRound={game.tournament !== undefined} onResign={() => send('resign')} />;
}
