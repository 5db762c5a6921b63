import type { JSX } from 'preact';
import { texts } from '../../../../language/texts.ts';

const t = texts('ubongo-learn', 'rules');

function Rules({ aim }: { aim: string }): JSX.Element {
  return (
    <>
      {[aim, t.find, t.wrong, t.cover].map((text) => (
        <p>{text}</p>
      ))}
      <small>{t.controls}</small>
    </>
  );
}

const daily = texts('ubongo-modes', 'daily');
const climb = texts('ubongo-modes', 'climb');
const duplicate = texts('ubongo-modes', 'duplicate');

export const DailyRules = (): JSX.Element => <Rules aim={daily.pitch} />;
export const ClimbRules = (): JSX.Element => <Rules aim={climb.pitch} />;
export const DuplicateRules = (): JSX.Element => <Rules aim={duplicate.pitch({ kind: 'card' })} />;
