/** Lower-case hexadecimal from the platform's generator, which, unlike `randomUUID`, works over plain HTTP. */
export function randomHex(bytes: number): string {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
