// Who may import whom, under src/. `npm run lint` holds the code to it, through .dependency-cruiser.js.

/** These have no clock, randomness, Node or DOM of their own, so they run and replay alike anywhere. */
export const PURE = ['validation', 'polyomino', 'table', 'games', 'progress', 'tournament', 'notation'];

/** These run in a browser, so they import nothing from Node. */
export const PORTABLE = [...PURE, 'i18n', 'protocol', 'client', 'print', 'entries', 'web'];

/** The packages that those parts may import. */
export const PACKAGES = {
  everywhere: ['valibot', '@noble/hashes'],
  client: ['socket.io-client', '@simplewebauthn/browser'],
  print: ['pdfkit'],
  web: ['preact', '@preact/signals', 'idb', 'uqr', 'fflate', '@simplewebauthn/browser'],
};

const RULES = ['validation', 'polyomino', 'table', 'games', 'progress', 'tournament'];

/** The other parts that each part may import. */
export const PARTS = {
  validation: [],
  polyomino: [],
  i18n: [],
  workers: [],
  table: ['validation'],
  games: ['validation', 'polyomino', 'table'],
  progress: ['validation', 'table', 'games'],
  tournament: ['validation', 'table', 'games'],
  protocol: ['validation', 'table', 'progress', 'tournament'],
  notation: [...RULES, 'i18n'],
  print: [...RULES, 'i18n'],
  client: ['table', 'games', 'progress', 'tournament', 'protocol'],
  entries: [...RULES, 'notation', 'protocol', 'client'],
  server: [...RULES, 'i18n', 'protocol', 'workers'],
  web: [...RULES, 'i18n', 'notation', 'protocol', 'client', 'print', 'workers'],
  cli: [...RULES, 'i18n', 'notation', 'protocol', 'client', 'print', 'workers', 'server'],
};

/**
 * Inside a folder, the layers from the bottom up. A layer may import those before it, and members of one inner list
 * may not import each other. `*.ts` stands for the files at the folder's top.
 */
export const LAYERS = {
  games: [['dice', 'ubongo'], 'ubongo-big', '*.ts'],
  server: [
    ['time', 'store'],
    ['limits', 'bots'],
    'monitoring',
    'players',
    'tables',
    ['push', 'tournaments', 'circles', 'host'],
    ['http', 'sockets', 'cluster'],
    '*.ts',
  ],
  web: [
    ['styles', 'storage'],
    'language',
    'browser',
    ['ui', 'service-worker'],
    'player/*.ts',
    'tables/shared',
    'tables/local',
    'tables/daily',
    ['games/dice', 'games/ubongo'],
    'games/ubongo-big',
    'games/*.ts',
    'tables/online',
    'tables/history',
    ['player/upkeep', 'tables/progress'],
    ['tables/play', 'tables/setup', 'player/pages'],
    'tournaments/shared',
    'tournaments/results',
    ['tournaments/wall', 'tournaments/programme'],
    'tournaments/organiser',
    'tournaments/phone',
    'tournaments/*.ts',
    'circles',
    'app',
    '*.ts',
  ],
  'web/games/dice': [
    'phrases',
    ['art', 'sheet'],
    ['tray', 'picker'],
    ['coach', 'own-dice'],
    ['board', 'options', 'review'],
    ['modes', 'tools', 'learn', 'level'],
    '*.ts',
  ],
  'web/games/ubongo-big': [
    ['phrases', 'art'],
    ['gems', 'options'],
    ['board', 'tools', 'learn'],
    ['modes', 'level'],
    '*.ts',
  ],
  'web/games/ubongo': [
    ['phrases', 'art'],
    ['layout', 'mat', 'options'],
    ['moves', 'bests'],
    'race',
    ['board', 'tools', 'learn'],
    ['modes', 'level'],
    '*.ts',
  ],
};
