import * as client from 'tablee/client';
import * as dice from 'tablee/dice';
import * as polyomino from 'tablee/polyomino';
import * as ubongo from 'tablee/ubongo';

window.tablee = { client, dice, polyomino, ubongo, loadPrinter: () => import('../../../src/print/box.ts') };
