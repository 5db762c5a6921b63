import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createCircle, listCircles } from '../../client/circles.ts';
import { parseCircleSecret } from '../../protocol/circle.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE, go, href } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { COLOURS, FACES } from '../player/face.tsx';
import { lookOf } from '../player/profile.ts';
import { AddressForm } from '../ui/address-form.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Screen } from '../ui/screen.tsx';
import { EnteringForm, shareDailies } from './entering.tsx';
import { useCircleName } from './name-field.tsx';
import { Pitch } from './pitch.tsx';
import { Ring } from './ring.tsx';
import { UnansweredPage } from './unanswered.tsx';
import { useAnswer } from './use-answer.ts';
import css from './list-page.module.css';

const t = texts('circles', 'list');

const FRIENDS = [1, 3, 5, 7].map((n) => ({ name: '', look: { face: FACES[n]!, colour: COLOURS[n]! } }));

function NewCircle(): JSX.Element {
  const [field, name, check] = useCircleName();
  return (
    <EnteringForm
      action={t.create}
      check={check}
      enter={(token, memberName) => createCircle(BASE, token, name, memberName)}
      onEntered={(id) => go('circles', id)}
    >
      {field}
    </EnteringForm>
  );
}

/** On an iPhone, a link opens in Safari and never in the installed app. */
function PastedLink(): JSX.Element {
  function addressOf(typed: string): string[] | null {
    const secret = parseCircleSecret(typed);
    return secret ? ['circles', 'join', secret] : null;
  }
  return <AddressForm label={t.paste} wrong={t.notALink} action={t.open} addressOf={addressOf} />;
}

export function ListPage(): JSX.Element {
  const [circles, askAgain] = useAnswer((token) => listCircles(BASE, token), '');
  const [dialog, setDialog] = useState<'make' | 'haveLink' | null>(null);
  const isMember = circles !== undefined && !isRefusal(circles) && circles.length > 0;
  useEffect(() => void (isMember && shareDailies()), [isMember]);
  if (circles === undefined || isRefusal(circles))
    return <UnansweredPage refusal={circles} onRetry={askAgain} />;
  return (
    <Screen title={t.title} isWide>
      {isMember && (
        <ul class={`plain ${css.circles}`}>
          {circles.map(({ id, name, size, members }) => (
            <li key={id}>
              <a class="paper" href={href('circles', id)}>
                <Ring members={members} />
                <span>
                  <bdi>{name}</bdi>
                  <small>{t.size({ count: size })}</small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      <Pitch title={t.pitch} members={[{ name: '', look: lookOf() }, ...FRIENDS]}>
        <Button kind={isMember ? undefined : 'primary'} icon="plus" onClick={() => setDialog('make')}>
          {t.make}
        </Button>
        <Button icon="key" onClick={() => setDialog('haveLink')}>
          {t.haveLink}
        </Button>
      </Pitch>
      {dialog && (
        <Dialog title={t[dialog]} onClose={() => setDialog(null)}>
          {dialog === 'make' ? <NewCircle /> : <PastedLink />}
        </Dialog>
      )}
    </Screen>
  );
}
