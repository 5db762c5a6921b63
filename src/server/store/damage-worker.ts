import { answerCalls } from '../../workers/node.ts';
import { damagedPage, garbledLog } from './damage.ts';
import { reading } from './inspect.ts';

answerCalls((path: string): string | null =>
  reading(path, (file) => {
    const page = damagedPage(file, 'quick_check');
    const code = page === null ? garbledLog(file) : undefined;
    return code === undefined ? page : `the log of ${code} cannot be read`;
  }),
);
