// An online bot for Rummikub Dés, which keeps its melds and rolls the rest: node examples/bot.js LINK
import { connect, isRefusal, newToken, parseLink } from 'tablee/client';
import { score } from 'tablee/dice';

const address = parseLink(process.argv[2] ?? '');
if (!address) throw new Error('Give the link of a dice table.');
const table = connect({ ...address, token: newToken() });

function choose({ phase, rolls, faces }) {
  if (rolls === 0) return { type: 'roll', keep: [] };
  const { melds } = score(faces);
  if (phase === 'laying') return { type: 'lay', melds };
  const keep = [...new Set(melds.flatMap((meld) => meld.dice))];
  return keep.length === 9 ? { type: 'stop' } : { type: 'roll', keep };
}

async function act() {
  if (isRefusal(table.status)) return;
  const { phase, play, seats, standing } = table.view;
  const seat = seats.findIndex(({ owner }) => owner === table.player);
  if (phase === 'over') {
    console.log(`I scored ${standing.scores[seat]}.`);
    table.close();
  } else if (play?.turn.seat === seat) {
    const receipt = await table.send({ type: 'move', seat, move: choose(play.turn) });
    if (isRefusal(receipt)) setTimeout(act, 200);
  }
}

table.subscribe((news) => news.type === 'view' && act());

// After these refusals, the `sit` may have been stored all the same.
const isUnsure = ({ refused }) => refused === 'unreachable' || refused === 'storage-failed';
const sit = () => table.send({ type: 'sit', name: 'Keeper', entropy: newToken() });
let receipt = await sit();
if (isUnsure(receipt)) receipt = await sit();
const isSeated = table.view?.seats.some(({ owner }) => owner === table.player);
if (!isSeated) throw new Error(`No seat: ${receipt.refused}.`);
