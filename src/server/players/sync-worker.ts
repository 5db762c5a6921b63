import { answerCalls } from '../../workers/node.ts';
import { parseSyncRequest } from './stored-facts.ts';

answerCalls(parseSyncRequest);
