// All that only an online table needs, fetched as one when such a table is opened.
export { openOnline, sendOnce } from './connection.ts';
export { Invitation } from './invitation.tsx';
export { Lobby } from './lobby.tsx';
export { Notifications } from './notifications.tsx';
export { Presence } from './presence.tsx';
export { ReactButton } from './reactions.tsx';
export { ResignButton } from './resign.tsx';
export { FairnessCheck } from './fairness-check.tsx';
