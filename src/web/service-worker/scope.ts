// What this folder uses of a service worker's globals. TypeScript's own `WebWorker` library cannot sit beside `DOM`.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  push: ExtendableEvent & { readonly data: { json(): unknown } | null };
  notificationclick: ExtendableEvent & { readonly notification: Notification };
}

interface WindowClient {
  readonly url: string;
  focus(): Promise<WindowClient>;
  navigate(url: string): Promise<WindowClient | null>;
}

interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    /** The one that had the focus last comes first. */
    matchAll(options: { type: 'window' }): Promise<readonly WindowClient[]>;
    openWindow(url: string): Promise<WindowClient | null>;
  };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

export const scope = self as unknown as Scope;
