// How the doctor reaches a site. Every exchange ends within the time limit, and none rejects.
import http from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { io } from 'socket.io-client';
import { urlAt } from '../../../protocol/code.ts';
import type { Millis } from '../../../table/game.ts';

/** The page's largest script is well under this. */
const MAX_BODY = 2_000_000;

export interface Certificate {
  /** Why a browser would refuse it, as Node's code. */
  readonly fault: string | null;
  readonly validFrom: Millis;
  readonly validTo: Millis;
}

export interface Answer {
  readonly status: number;
  readonly headers: http.IncomingHttpHeaders;
  readonly body: string;
  /** Where it redirects to. */
  readonly location: URL | null;
  readonly certificate: Certificate | null;
}

export interface Failure {
  /** Node's code, such as `ECONNREFUSED`. */
  readonly failure: string;
}

/** Undefined unless the answer is JSON. */
export function jsonOf(answer: Answer | Failure): unknown {
  try {
    return 'body' in answer ? JSON.parse(answer.body) : undefined;
  } catch {
    return undefined;
  }
}

function certificateOf(socket: TLSSocket): Certificate {
  const { valid_from, valid_to } = socket.getPeerCertificate();
  const fault = socket.authorized ? null : String(socket.authorizationError);
  return { fault, validFrom: Date.parse(valid_from), validTo: Date.parse(valid_to) };
}

function locationOf({ statusCode = 0, headers: { location } }: http.IncomingMessage, from: URL): URL | null {
  const isRedirect = statusCode >= 300 && statusCode < 400 && location !== undefined;
  return isRedirect && URL.canParse(location, from.href) ? new URL(location, from) : null;
}

const lookUpAs =
  (address: string): LookupFunction =>
  (_name, { all }, answer) =>
    all ? answer(null, [{ address, family: isIP(address) }]) : answer(null, address, isIP(address));

export class Site {
  /** `address` takes the place of whatever the site's name resolves to. */
  constructor(
    readonly url: URL,
    private readonly timeout: Millis,
    private readonly address?: string,
  ) {}

  get isSecure(): boolean {
    return this.url.protocol === 'https:';
  }

  movedTo(url: URL): Site {
    return new Site(url, this.timeout, this.address);
  }

  /** `path` is under the site's base. It follows no redirect. */
  get(path: string, headers: http.OutgoingHttpHeaders = {}): Promise<Answer | Failure> {
    const url = new URL(path, this.url);
    return new Promise((resolve) => {
      const request = (this.isSecure ? https : http).get(url, { agent: this.#agent(), headers });
      const timer = setTimeout(() => end({ failure: 'ETIMEDOUT' }), this.timeout);
      function end(outcome: Answer | Failure): void {
        clearTimeout(timer);
        resolve(outcome);
        request.destroy();
      }
      const fail = ({ code }: NodeJS.ErrnoException): void => end({ failure: code ?? 'ECONNRESET' });
      request.on('error', fail).on('response', (response) => {
        const head = {
          status: response.statusCode!,
          headers: response.headers,
          location: locationOf(response, url),
          certificate: this.isSecure ? certificateOf(response.socket as TLSSocket) : null,
        };
        let body = '';
        response.setEncoding('utf8').on('error', fail);
        response.on('data', (chunk: string) => (body += chunk).length > MAX_BODY && end({ ...head, body }));
        response.on('end', () => end({ ...head, body }));
      });
    });
  }

  /** Whether a message goes both ways on a WebSocket. It names no table, so Tablée answers with a refusal. */
  hasWebSockets(): Promise<boolean> {
    const { origin, pathname } = urlAt(this.url.href, 'socket.io');
    const socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      extraHeaders: { origin },
      // The client's types are those of a browser, which has no agent.
      agent: this.#agent() as unknown as string,
    });
    let timer: NodeJS.Timeout;
    return new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, this.timeout, false);
      socket.on('connect_error', ({ data }: Error & { data?: { refused?: unknown } }) =>
        resolve(typeof data?.refused === 'string'),
      );
    }).finally(() => {
      clearTimeout(timer);
      socket.close();
    });
  }

  /** A bad certificate is reported, and hides no other finding. Nothing secret is sent. */
  #agent(): http.Agent {
    const lookup = this.address === undefined ? undefined : lookUpAs(this.address);
    return this.isSecure
      ? new https.Agent({ lookup, rejectUnauthorized: false })
      : new http.Agent({ lookup });
  }
}
