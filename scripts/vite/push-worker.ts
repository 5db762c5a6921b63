import { build, type Plugin, type Rolldown } from 'vite';
import { TARGETS } from '../browsers/oldest.ts';

export const PUSH_WORKER = 'push-worker.js';

/** Bundles this source as one classic script, which is all that a service worker's `importScripts` takes. */
export function bundlePushWorker(entry: string): Plugin {
  return {
    name: 'bundle-push-worker',
    async generateBundle() {
      const [bundle] = (await build({
        configFile: false,
        logLevel: 'warn',
        build: { write: false, target: TARGETS, lib: { entry, formats: ['iife'], name: 'pushWorker' } },
      })) as Rolldown.RolldownOutput[];
      this.emitFile({ type: 'asset', fileName: PUSH_WORKER, source: bundle!.output[0].code });
    },
  };
}
