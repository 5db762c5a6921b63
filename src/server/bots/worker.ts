import { getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import { strongBotFor, type ChooseMove, type StrongBot } from '../../games/strong-bots.ts';
import type { BotQuestion } from '../../table/table.ts';
import { answerCalls } from '../../workers/node.ts';

try {
  if (typeof workerData === 'number' && workerData > getPriority()) setPriority(workerData);
} catch {
  // A sandbox may forbid it. The bots then compete with the moves, which is better than not playing.
}

const loaded = new Map<StrongBot, Promise<ChooseMove>>();

answerCalls(async (question: BotQuestion) => {
  const bot = strongBotFor(question)!;
  if (!loaded.has(bot)) loaded.set(bot, bot.load());
  const chooseMove = await loaded.get(bot)!;
  return chooseMove(question);
});
