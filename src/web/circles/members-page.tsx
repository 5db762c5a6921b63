import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  changeCircleLink,
  deleteCircle,
  muteCircle,
  removeMember,
  renameCircle,
} from '../../client/circles.ts';
import type { Circle, Member } from '../../protocol/circle.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { BASE, href, redirect } from '../browser/route.ts';
import { toast } from '../browser/toast.ts';
import { named } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import { Confirm } from '../player/pages/confirm.tsx';
import { Failure } from '../player/pages/failure.tsx';
import { useTask } from '../player/pages/use-task.ts';
import { tokenOf } from '../player/token.ts';
import { Notifications } from '../tables/online/notifications.tsx';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/fields.tsx';
import { Screen } from '../ui/screen.tsx';
import { useCircleName } from './name-field.tsx';
import { ShareLink } from './share-link.tsx';
import css from './members-page.module.css';

const t = texts('circles', 'members');

interface Props {
  readonly circle: Circle;
  /** The circle is to be read again. */
  onChange(): void;
}

/** Gives the refusal, or else does what follows. */
async function whenDone(asking: Promise<object>, next: () => void): Promise<Refusal | void> {
  const answer = await asking;
  return isRefusal(answer) ? answer : next();
}

function Rename({ circle, onChange, onClose }: Props & { onClose(): void }): JSX.Element {
  const [field, name, check] = useCircleName(circle.name);
  const task = useTask();
  function submit(event: Event): void {
    event.preventDefault();
    if (check())
      void task.run(() =>
        whenDone(renameCircle(BASE, tokenOf(), circle.id, name), () => (onChange(), onClose())),
      );
  }
  return (
    <Dialog title={t.rename} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {field}
        <Failure text={task.failure} />
        <Button kind="primary" submits disabled={task.isBusy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}

function CircleNotifications({ circle, onChange }: Props): JSX.Element {
  const task = useTask();
  return (
    <section class="paper stack">
      <Toggle
        label={t.notify}
        note={t.notifyNote}
        value={!circle.isMuted}
        onChange={(isOn) =>
          void task.run(() => whenDone(muteCircle(BASE, tokenOf(), circle.id, !isOn), onChange))
        }
      />
      <Failure text={task.failure} />
      {!circle.isMuted && <Notifications />}
    </section>
  );
}

/** What the player has asked for, and has yet to confirm. A member stands for their removal. */
type Question = 'rename' | 'newLink' | 'leave' | 'delete' | Member;

function Asking({ question, ...props }: Props & { question: Question; onClose(): void }): JSX.Element {
  const { circle, onChange, onClose } = props;
  const { id, me, members } = circle;
  const toList = (): void => redirect('circles');
  const relinked = (): void => void (onChange(), toast(t.linkChanged));
  if (question === 'rename') return <Rename {...props} />;
  if (question === 'newLink') {
    return (
      <Confirm
        title={t.newLink}
        action={t.newLink}
        onConfirm={() => whenDone(changeCircleLink(BASE, tokenOf(), id), relinked)}
        onClose={onClose}
      >
        <p>{t.newLinkMeans}</p>
      </Confirm>
    );
  }
  if (question === 'delete') {
    return (
      <Confirm
        title={t.delete}
        action={t.delete}
        isGrave
        onConfirm={() => whenDone(deleteCircle(BASE, tokenOf(), id), toList)}
        onClose={onClose}
      >
        <p>{t.deleteMeans}</p>
      </Confirm>
    );
  }
  if (question === 'leave') {
    const [keeper, next] = members;
    return (
      <Confirm
        title={t.leave}
        action={t.leave}
        onConfirm={() => whenDone(removeMember(BASE, tokenOf(), id, me), toList)}
        onClose={onClose}
      >
        <p>{next ? t.leaveMeans : t.lastToLeave}</p>
        {next && keeper!.player === me && <p>{t.nextKeeper({ name: named(next.name) })}</p>}
      </Confirm>
    );
  }
  const name = named(question.name);
  return (
    <Confirm
      title={t.remove({ name })}
      action={t.confirmRemove}
      onConfirm={() => whenDone(removeMember(BASE, tokenOf(), id, question.player), relinked)}
      onClose={onClose}
    >
      <p>{t.removeMeans({ name })}</p>
    </Confirm>
  );
}

/** Who is in a circle, its link, and all that changes it. */
export function MembersPage(props: Props): JSX.Element {
  const { id, name, members, me } = props.circle;
  const [question, ask] = useState<Question | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // A removed member's button takes the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  }, [members.length]);
  const isKeeper = members[0]!.player === me;
  return (
    <Screen title={named(name)} back={href('circles', id)} isWide>
      <div class="columns">
        <div class="stack">
          <ShareLink circle={props.circle} />
          <CircleNotifications {...props} />
        </div>
        <div class="stack">
          <section class="paper stack">
            <h2 ref={heading} tabIndex={-1}>
              {t.title}
            </h2>
            <ul class={`plain stack ${css.members}`}>
              {members.map((member, index) => (
                <li key={member.player}>
                  <SeatFace seat={member} />
                  <span>
                    <bdi>{member.name}</bdi>
                    {index === 0 && <small>{t.keeper}</small>}
                  </span>
                  {member.player === me ? (
                    <span class="badge">{t.you}</span>
                  ) : (
                    isKeeper && (
                      <Button
                        kind="quiet"
                        icon="close"
                        label={t.remove({ name: member.name })}
                        onClick={() => ask(member)}
                      />
                    )
                  )}
                </li>
              ))}
            </ul>
          </section>
          <div class="paper row filled">
            {isKeeper && (
              <>
                <Button icon="pencil" onClick={() => ask('rename')}>
                  {t.rename}
                </Button>
                <Button icon="key" onClick={() => ask('newLink')}>
                  {t.newLink}
                </Button>
                <Button icon="trash" onClick={() => ask('delete')}>
                  {t.delete}
                </Button>
              </>
            )}
            <Button icon="undo" onClick={() => ask('leave')}>
              {t.leave}
            </Button>
          </div>
        </div>
      </div>
      {question && <Asking {...props} question={question} onClose={() => ask(null)} />}
    </Screen>
  );
}
