import { expect, it } from 'vitest';
import { FakeClock } from '../time/testing/fake-clock.ts';
import { MessageBudgets } from './message-budgets.ts';

const taken = ({ bucket }) => Array.from({ length: 5000 }, () => bucket.take()).filter(Boolean).length;

it('gives the sockets of an address 900 messages a second between them, with bursts of 3,600', () => {
  const clock = new FakeClock();
  const budgets = new MessageBudgets(clock, 30);
  const [first, second, other] = ['here', 'here', 'elsewhere'].map((address) => budgets.open(address));
  expect([first, second, other].map(taken)).toEqual([3600, 0, 3600]);
  first.close();
  clock.jump(1000);
  expect(taken(budgets.open('here'))).toBe(900);
});
