import { useLayoutEffect } from 'preact/hooks';

/** Dresses the page in a box's colours, for as long as the component is shown. */
export function useGameColour(box: string | undefined): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.game = box ?? '';
    return () => delete dataset.game;
  }, [box]);
}
