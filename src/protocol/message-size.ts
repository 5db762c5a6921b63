/** A server hangs up on a larger message, without an answer. */
export const MAX_MESSAGE_BYTES = 4096;

/** What Socket.IO puts around a command, with room for the number of any acknowledgement. */
const ENVELOPE = '421234567890["command",]';

/** False too for what JSON cannot hold. */
export function fitsInMessage(command: object): boolean {
  try {
    return new TextEncoder().encode(ENVELOPE + JSON.stringify(command)).length <= MAX_MESSAGE_BYTES;
  } catch {
    return false;
  }
}
