import { effect } from '@preact/signals';
import { TABLETOP } from '../../progress/settings.ts';
import { factsOf } from '../storage/facts.ts';

/** Everyone's from the start. */
export const WOOD = 'wood';

export const ownTabletop = (): string => factsOf(TABLETOP)?.get('') ?? WOOD;

/** Their styles are no part of the first page. */
export const loadTabletops = (): void => void import('../styles/tabletops.css').catch(() => undefined);

/** Lays the page on the tabletop of whoever is playing. One that this version does not know looks like the wood. */
export function followTabletop(): void {
  effect(() => {
    const name = ownTabletop();
    const { dataset } = document.documentElement;
    if (name === WOOD) return void delete dataset.tabletop;
    dataset.tabletop = name;
    loadTabletops();
  });
}
