import { answerCalls } from '../../workers/node.ts';
import { inspect, reading } from './inspect.ts';
import { UNREADABLE_LOG } from './failures.ts';
import { unreadableLog } from './unreadable-log.ts';

answerCalls((path: string): number =>
  reading(path, (file) => {
    const tables = inspect(file);
    const code = unreadableLog(file);
    if (code !== null) throw Object.assign(new Error(UNREADABLE_LOG), { reason: code });
    return tables;
  }),
);
