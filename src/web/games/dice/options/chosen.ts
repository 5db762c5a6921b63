import { effect } from '@preact/signals';
import { dice } from '../../../../games/dice/game.ts';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { changeSetup, lastSetupOf } from '../../../tables/local/last-setup.ts';
import { ownDice } from '../own-dice/store.ts';

/** The options last chosen for a game. */
export const chosenOptions = (): DiceOptions => lastSetupOf(dice).options as DiceOptions;

/** Options hold a copy of the player's dice, since a record must stand alone. This keeps the next game's copy current. */
export function followOwnDice(): void {
  effect(() => {
    const [options, own] = [chosenOptions(), ownDice.value.dice];
    if (own && options.dice && JSON.stringify(own) !== JSON.stringify(options.dice)) {
      changeSetup(dice, { options: { ...options, dice: own } });
    }
  });
}
