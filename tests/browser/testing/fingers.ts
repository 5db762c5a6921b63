import type { Locator, Page } from 'playwright-core';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where it comes to rest, if it is still sliding there. */
export async function centreOf(target: Locator): Promise<Point> {
  await target.evaluate((element) => element.getAnimations().forEach((slide) => slide.finish()));
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, through the browser's own input: Playwright alone can only tap. Fingers are numbered. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Point>();
  const send = (type, points = [...touching]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([id, at]) => ({ id, ...at })),
    });
  const hand = {
    down: (at: Point, id = 0) => (touching.set(id, at), send('touchStart')),
    move: (to: Point, id = 0) => (touching.set(id, to), send('touchMove')),
    async up(id = 0) {
      await send('touchEnd', [[id, touching.get(id)]]);
      touching.delete(id);
    },
    cancel: () => (touching.clear(), send('touchCancel')),
    async drag(from: Point, to: Point) {
      await hand.down(from);
      await hand.move({ x: from.x + 20, y: from.y + 20 });
      await hand.move(to);
      await hand.up();
    },
  };
  return hand;
}
