import { expect, it } from 'vitest';
import { inBrowser, styled } from './testing/browsing.ts';
import { matOf } from './testing/ubongo-player.ts';

/** In pixels, how far the cells that take pieces are from the white area that is drawn. */
const driftOn = (mat) =>
  mat.evaluate(
    (element, white) => {
      const [cells, drawn] = ['[role=grid]', white].map((one) => element.querySelector(one));
      const { x, y, width, height } = drawn.getBBox();
      const corners = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)];
      const [from, to] = corners.map((corner) => corner.matrixTransform(drawn.getScreenCTM()));
      const { left, top, right, bottom } = cells.getBoundingClientRect();
      return Math.round(
        Math.max(...[left - from.x, top - from.y, right - to.x, bottom - to.y].map(Math.abs)),
      );
    },
    styled('card-art', 'white'),
  );

// The other tests aim at the cells, so they cannot see this.
inBrowser('the mat', (open) => {
  it.each([
    [360, 640],
    [844, 390],
    [1024, 768],
    [768, 1024],
    [1440, 900],
    [800, 800],
    [2560, 720],
    [300, 1000],
  ])('takes pieces where its white area is drawn, at %i × %i', async (width, height) => {
    const page = await open('#/ubongo-big/practice/15427zw3566', { viewport: { width, height } });
    await matOf(page).getByRole('grid').waitFor();
    await expect.poll(() => driftOn(matOf(page))).toBe(0);
  });
});
