// A push service on loopback, and the browsers behind it. It reads what it is sent by RFC 8291 and RFC 8292, with
// nothing of the library that wrote it.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

function decrypt(body: Buffer, curve, auth: Buffer) {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The key and the claims of an `Authorization` header. Throws if that key did not sign them. */
function signerOf(header: string) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), ?k=([\w-]+)$/.exec(header);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const bytes = Buffer.from(signature, 'base64url');
  if (!verify('sha256', Buffer.from(signed), { key: publicKey, dsaEncoding: 'ieee-p1363' }, bytes))
    throw new Error('The signature is wrong.');
  return { key, ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()) };
}

export async function startPushService() {
  const receivers = new Map();
  const server = createServer(async (request, response) => {
    receivers.get(request.url)(request.headers, await buffer(request), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** One browser's subscription. `requests` holds every attempt, and `messages` those that were accepted. */
    newInbox() {
      const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${receivers.size}`];
      const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
      const inbox = {
        subscription: { endpoint: origin + path, keys },
        requests: [],
        messages: [],
        /** Set it to answer otherwise than with 201, or not at all. */
        answer: null as ((response: ServerResponse) => unknown) | null,
        kinds: () => inbox.messages.map(({ kind }) => kind),
      };
      receivers.set(path, (headers, body, response) => {
        const message = decrypt(body, curve, auth);
        inbox.requests.push({ headers, signer: signerOf(headers.authorization) });
        if (inbox.answer) return inbox.answer(response);
        inbox.messages.push(message);
        response.writeHead(201).end();
      });
      return inbox;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
