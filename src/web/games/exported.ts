/** The names of what the games keep with `stored` and `personal`, and that a player's file carries. */
export const EXPORTED = {
  ofDevice: [
    'dice-pad',
    'dice-trainer-rules',
    'ubongo.tally',
    'ubongo.workshop',
    'ubongo.rescue',
    'ubongo-big.rescue',
  ],
  ofPerson: ['ubongo.climb', 'dice-own-draft'],
};
