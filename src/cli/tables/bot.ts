import { setTimeout as sleep } from 'node:timers/promises';
import { parseLink, parseTournamentLink } from '../../protocol/code.ts';
import { serverInfo } from '../../client/http.ts';
import { playOut } from '../../client/play.ts';
import { playTournament } from '../../client/play-tournament.ts';
import type { Address } from '../../client/reconnecting-socket.ts';
import { newToken } from '../../protocol/player.ts';
import { connect } from '../../client/socket.ts';
import { connectTournament } from '../../client/tournament.ts';
import { excerpt } from '../../notation/input-error.ts';
import type { Connection } from '../../table/connection.ts';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../table/name.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { CommandError } from '../command-error.ts';
import { texts } from '../language.ts';
import { showProgress } from '../terminal.ts';
import type { BotFlags } from './flags.ts';
import { printResult, printStandings } from './result.ts';

/** Long enough for a server that is restarting. Once seated, the bot waits for ever. */
const FIRST_CONTACT = 8000;
const FIRST_VIEW = 15_000;

const t = texts.bot;

async function reach(server: string): Promise<void> {
  for (const end = Date.now() + FIRST_CONTACT; Date.now() < end; await sleep(200)) {
    const info = await serverInfo(server);
    if (!isRefusal(info) || info.refused !== 'unreachable') return;
  }
  throw new CommandError(t.noServer({ url: excerpt(server, 80) }));
}

function failure({ refused }: Refusal): CommandError {
  const known = Object.entries(t.refusals).find(([code]) => code === refused);
  return new CommandError(known?.[1] ?? t.refused({ code: excerpt(refused, 40) }));
}

/** Waits for the end of `playing`, unless the server, or a proxy before it, never lets the socket in. */
async function finish<End extends object>(
  server: string,
  connection: Pick<Connection, 'status' | 'close'>,
  playing: Promise<End | Refusal>,
): Promise<End> {
  let timer: NodeJS.Timeout | undefined;
  const shutOut = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new CommandError(t.noSocket({ url: excerpt(server, 80) })));
    timer = setTimeout(() => connection.status === 'connecting' && giveUp(), FIRST_VIEW);
  });
  try {
    const end = await Promise.race([playing, shutOut]);
    if (isRefusal(end)) throw failure(end);
    return end;
  } finally {
    clearTimeout(timer);
    connection.close();
    showProgress('');
  }
}

async function playTable(address: Address, { name, pace, json }: Required<BotFlags>): Promise<void> {
  const connection = connect(address);
  connection.subscribe(() => {
    const { status, view } = connection;
    if (status !== 'connected') showProgress(t.connecting);
    else if (view?.standing) showProgress(view.standing.scores.join(' – '));
    else showProgress(t.waiting);
  });
  printResult(await finish(address.server, connection, playOut(connection, name, pace)), json);
}

async function playEvening(address: Address, { name, pace, json }: Required<BotFlags>): Promise<void> {
  const connection = connectTournament(address);
  connection.subscribe(() => {
    const rounds = connection.view?.rounds ?? [];
    const round = rounds.filter(({ phase }) => phase !== 'waiting').length;
    if (connection.status !== 'connected') showProgress(t.connecting);
    else showProgress(round > 0 ? t.round({ round, rounds: rounds.length }) : t.waiting);
  });
  printStandings(await finish(address.server, connection, playTournament(connection, name, pace)), json);
}

export async function run(
  link: string,
  { name = 'Robot', pace = 1500, json = false }: BotFlags,
): Promise<void> {
  const table = parseLink(link);
  const address = table ?? parseTournamentLink(link);
  if (address === null) {
    throw new CommandError(t.badLink({ text: excerpt(link, 60) }));
  }
  if (!isName(cleanName(name))) {
    throw new CommandError(t.badName({ max: MAX_NAME_LENGTH }));
  }
  await reach(address.server);
  await (table ? playTable : playEvening)(
    { ...address, token: newToken() },
    { name: cleanName(name), pace, json },
  );
}
