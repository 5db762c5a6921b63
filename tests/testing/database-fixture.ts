// What the fixture of the database's version 2 holds beyond that of version 1.
/** Zoé took her seats with `lost`, which has been removed. */
export const DEVICES = {
  lost: 'fixture-token-of-zoe',
  phone: 'fixture-token-of-zoes-phone',
  laptop: 'fixture-token-of-zoes-laptop',
};
export const RECOVERY_CODE = 'BCDFGHJKMNPQRSTVWXYZ';
export const PASSKEY_ID = 'Zml4dHVyZQ';
export const FACTS = [
  { key: 'setting/profile', version: 2, value: { name: 'Zoé 👩‍👩‍👧' } },
  { key: 'result/VCNSBN', version: 0, value: { score: 46, text: '\0 \ud800' } },
  { key: 'result/GNGMQB', version: 1, value: null },
];
