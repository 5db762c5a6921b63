import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { createTournament, myTournaments } from '../../../client/http.ts';
import type { TournamentSummary } from '../../../protocol/tournament.ts';
import { canonical } from '../../../table/record.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { MAX_ROUNDS } from '../../../tournament/limits.ts';
import { BASE, go, route } from '../../browser/route.ts';
import { dismissUndos, offerUndo } from '../../browser/undo.ts';
import { texts } from '../../language/texts.ts';
import { noteRefusal, token, tokenOf } from '../../player/token.ts';
import { withPassphrase } from '../../player/with-passphrase.ts';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { NightList } from '../shared/night-list.tsx';
import type { RoundPlan } from '../shared/phrases.ts';
import { showNightRefusal } from '../shared/send.ts';
import { CoverChoice } from './cover-choice.tsx';
import { FollowToggle } from './follow-toggle.tsx';
import { Length } from './length.tsx';
import { usePlan } from './plan.ts';
import { READY_PROGRAMMES, type ProgrammeName } from './ready-programmes.ts';
import { RoundDialog } from './round-dialog.tsx';
import { RoundRows } from './round-rows.tsx';
import { wantedPlaces } from './wanted-places.ts';
import css from './setup-page.module.css';

const t = texts('night', 'setup');
const programme = texts('night', 'programme');

const NAMES = Object.keys(READY_PROGRAMMES) as ProgrammeName[];
/** Any more would push a new evening off the screen. */
const UNFINISHED_ON_TOP = 2;

interface RoundsProps {
  readonly rounds: readonly RoundPlan[];
  /** With `undone`, the change can be undone, and this says what it was. */
  onChange(rounds: readonly RoundPlan[], undone?: string): void;
}

function ReadyProgrammes({ rounds, onChange }: RoundsProps): JSX.Element {
  const chosen = NAMES.find((name) => canonical(READY_PROGRAMMES[name]) === canonical(rounds));
  return (
    <CoverChoice
      label={t.ready}
      value={chosen}
      options={NAMES.map((name) => ({
        value: name,
        games: READY_PROGRAMMES[name]
          .slice(0, 3)
          .map(({ game }) => game)
          .reverse(),
        text: (
          <>
            <strong>{t[name]}</strong> <small>{t[`${name}Note`]}</small>{' '}
            <small>
              <b>
                <Length rounds={READY_PROGRAMMES[name]} />
              </b>
            </small>
          </>
        ),
      }))}
      onChange={(name) => onChange(READY_PROGRAMMES[name], chosen ? undefined : t.replaced)}
    />
  );
}

function Rounds({ rounds, onChange }: RoundsProps): JSX.Element {
  /** The index of the round whose dialog is open. A new one has the next. */
  const [edited, setEdited] = useState<number | null>(null);
  return (
    <section class="paper stack">
      <div>
        <h2>{programme.title}</h2>
        <small>
          <Length rounds={rounds} />
        </small>
      </div>
      <RoundRows
        rounds={rounds}
        buttons={(_, n) => (
          <>
            <Button
              kind="quiet"
              icon="pencil"
              label={programme.changeNth({ n })}
              onClick={() => setEdited(n - 1)}
            />
            <Button
              kind="quiet"
              icon="trash"
              label={programme.drop({ n })}
              disabled={rounds.length === 1}
              onClick={() => onChange(rounds.toSpliced(n - 1, 1), programme.dropped({ n }))}
            />
          </>
        )}
      />
      <Button icon="plus" disabled={rounds.length >= MAX_ROUNDS} onClick={() => setEdited(rounds.length)}>
        {programme.add}
      </Button>
      {edited !== null && (
        <RoundDialog
          round={rounds[edited]}
          onDone={(round) => onChange(rounds.toSpliced(edited, 1, round))}
          onClose={() => setEdited(null)}
        />
      )}
    </section>
  );
}

function Nights({
  title,
  nights,
}: {
  title: string;
  nights: readonly TournamentSummary[];
}): JSX.Element | null {
  return nights.length === 0 ? null : (
    <section class="paper stack">
      <h2>{title}</h2>
      <NightList nights={nights} />
    </section>
  );
}

/** Null where the server cannot say. */
async function ownNights(): Promise<readonly TournamentSummary[] | null> {
  const holder = token.value;
  const nights = holder === null ? [] : await myTournaments(BASE, holder);
  if (!isRefusal(nights)) return nights;
  noteRefusal(holder, nights);
  return null;
}

export default function SetupPage(): JSX.Element {
  const [plan, setPlan] = usePlan();
  const latest = useRef(plan);
  latest.current = plan;
  const [isOpening, setOpening] = useState(false);
  // The page waits for them, or they would move its buttons under a finger.
  const nights = useLoaded(ownNights, ownNights);
  if (nights === undefined) return <Loading />;
  const onTop = nights?.filter(({ phase }) => phase !== 'over').slice(0, UNFINISHED_ON_TOP) ?? [];

  function setRounds(rounds: readonly RoundPlan[], undone?: string): void {
    setPlan({ ...plan, rounds });
    if (undone) offerUndo(undone, () => setPlan({ ...latest.current, rounds: plan.rounds }));
  }

  async function open(): Promise<void> {
    setOpening(true);
    const [here, holder] = [route.peek(), tokenOf()];
    const opened = await withPassphrase(() =>
      createTournament(BASE, holder, { rounds: plan.rounds, pause: plan.pause }),
    );
    if (isRefusal(opened)) {
      setOpening(false);
      noteRefusal(holder, opened);
      return showNightRefusal(opened);
    }
    if (plan.plays) wantedPlaces.add(opened.code);
    if (route.peek() !== here) return;
    dismissUndos();
    go('n', opened.code);
  }

  return (
    <Screen title={t.title} isWide>
      <Nights title={t.underWay} nights={onTop} />
      <p class="centred">{t.pitch}</p>
      <ReadyProgrammes rounds={plan.rounds} onChange={setRounds} />
      <div class="columns">
        <Rounds rounds={plan.rounds} onChange={setRounds} />
        <div class="stack">
          <section class="paper stack">
            <Toggle
              label={t.plays}
              note={t.playsNote}
              value={plan.plays}
              onChange={(plays) => setPlan({ ...plan, plays })}
            />
            <FollowToggle pause={plan.pause} onChange={(pause) => setPlan({ ...plan, pause })} />
          </section>
          <Nights title={t.earlier} nights={nights?.filter((night) => !onTop.includes(night)) ?? []} />
          {nights === null && <p class="paper">{t.noList}</p>}
        </div>
      </div>
      <Button class={css.open} kind="primary" icon="people" isSticky disabled={isOpening} onClick={open}>
        {t.open}
      </Button>
    </Screen>
  );
}
