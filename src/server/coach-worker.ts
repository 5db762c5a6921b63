import { openDesk } from '../dice/coach/desk.ts';
import type { BotQuestion } from '../table/table.ts';
import { answerCalls } from './thread.ts';

const desk = openDesk();
answerCalls((question: BotQuestion) => desk({ kind: 'move', ...question }));
