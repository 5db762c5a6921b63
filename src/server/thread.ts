import { parentPort, Worker } from 'node:worker_threads';

type Reply = { id: number; value: unknown } | { id: number; failure: string };

/** A worker that answers calls. It starts when first called, and again if it has died. */
export class Thread {
  #worker: Worker | null = null;
  #nextId = 0;
  readonly #calls = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();

  constructor(
    private readonly script: URL,
    private readonly workerData?: unknown,
  ) {}

  /** How many calls are waiting for their answer. */
  get backlog(): number {
    return this.#calls.size;
  }

  call(question: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#calls.set(id, { resolve, reject });
      (this.#worker ??= this.#start()).postMessage({ id, question });
    });
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    let cause = new Error('The thread has stopped.');
    return new Worker(this.script, { workerData: this.workerData })
      .on('message', (reply: Reply) => {
        const call = this.#calls.get(reply.id);
        this.#calls.delete(reply.id);
        if ('failure' in reply) call?.reject(new Error(reply.failure));
        else call?.resolve(reply.value);
      })
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        this.#worker = null;
        for (const call of this.#calls.values()) call.reject(cause);
        this.#calls.clear();
      });
  }
}

/** The worker's side of a `Thread`. */
export function answerCalls<Question>(answer: (question: Question) => unknown): void {
  async function replyTo(id: number, question: Question): Promise<Reply> {
    try {
      return { id, value: await answer(question) };
    } catch (error) {
      return { id, failure: (error as { message?: string }).message ?? String(error) };
    }
  }
  parentPort!.on('message', ({ id, question }: { id: number; question: Question }) => {
    void replyTo(id, question).then((reply) => parentPort!.postMessage(reply));
  });
}
