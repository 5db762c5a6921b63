// Loaded into a server with `node --import`, it breaks it on purpose: moves are acknowledged before they are stored.
import { isMainThread } from 'node:worker_threads';
import { GroupCommit } from '../../dist/node/server/store/group-commit.js';

const { append } = GroupCommit.prototype;
if (isMainThread) {
  GroupCommit.prototype.append = async function (entry) {
    setTimeout(() => append.call(this, entry).catch(() => undefined), 300);
    return true;
  };
}
