// Loaded into a server with `node --import`, it tells the benchmark what the process has used.
import { createServer } from 'node:http';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  createServer((request, response) => {
    if (request.url === '/memory') for (let pass = 0; pass < 2; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    const busy = performance.eventLoopUtilization().active * 1000;
    response.end(JSON.stringify({ cpu: user + system, busy, heap: heapUsed + external, rss }));
  })
    .listen(Number(process.env.PROBE_PORT), '127.0.0.1')
    .unref();
}
