// Why a database cannot be used. Each is known by its message, since an error's class does not cross from a worker.
export const IN_USE = 'A server is using the database.';
export const NOT_OURS = 'This is not a whole database of Tablée’s.';
export const EMPTIED = 'The database’s file has been emptied.';
export const MISSING = 'The database’s file is missing beside its write-ahead log.';
export const UNREADABLE_LOG = 'A log cannot be replayed.';
export const NO_SQLITE = 'libsql cannot be loaded.';
export const NEWER_DATABASE = 'The database was written by a newer version of Tablée.';
