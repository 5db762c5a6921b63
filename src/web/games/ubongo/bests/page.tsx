import type { JSX } from 'preact';
import { CLIMBS, fastestOf, RUNS, SOLVES, timed } from '../../../../progress/bests.ts';
import { href } from '../../../browser/route.ts';
import { seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Logo } from '../../../ui/logo.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { NumberTable } from '../layout/number-table.tsx';
import { titles } from '../phrases/titles.ts';
import { Chart } from './chart.tsx';
import { runsAndClimb } from './runs.ts';

const t = texts('ubongo-modes', 'bests');

/** The chart shows only so many of the latest cards. */
const CHARTED = 500;

export default function BestsPage(): JSX.Element {
  const [runs, climbs, solved] = [factsOf(RUNS), factsOf(CLIMBS), factsOf(SOLVES)];
  if (!runs || !climbs || !solved) return <Loading />;
  const times = timed(solved.values());
  const solves = times
    .flatMap(({ difficulty, time }) => (difficulty === null ? [] : { difficulty, time }))
    .slice(-CHARTED);
  const rows = [
    ...runsAndClimb().map(({ label, value }) => [label, value]),
    ...Object.entries(fastestOf(times)).map(([pieces, time]) => [
      t.fastest({ count: Number(pieces) }),
      seconds(time),
    ]),
  ];
  return (
    <Screen title={titles.bests} back={href('ubongo')} isWide={solves.length > 0}>
      {rows.length === 0 ? (
        <div class="paper stack centred">
          <Logo />
          <p>{t.none}</p>
          <small>{t.own}</small>
          <Button kind="primary" href={href('ubongo', 'daily')}>
            {t.play}
          </Button>
        </div>
      ) : (
        <div class="columns">
          <section class="paper stack">
            <h2>{t.records}</h2>
            <NumberTable>
              {rows.map(([what, best]) => (
                <tr>
                  <th scope="row">{what}</th>
                  <td>{best}</td>
                </tr>
              ))}
            </NumberTable>
            <small>{t.own}</small>
          </section>
          {solves.length > 0 && (
            <section class="paper stack">
              <h2>{t.chart}</h2>
              <Chart solves={solves} />
              <small>{t.key}</small>
            </section>
          )}
        </div>
      )}
    </Screen>
  );
}
