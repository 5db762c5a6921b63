import type { JSX } from 'preact';
import { texts } from '../../../../language/texts.ts';

const t = texts('ubongo-big-learn', 'rules');
const duplicate = texts('ubongo-modes', 'duplicate');

export default function Rules(): JSX.Element {
  return (
    <>
      {[duplicate.pitch({ kind: 'board' }), t.find, t.wrong, t.cover].map((text) => (
        <p>{text}</p>
      ))}
      <small>{t.controls}</small>
    </>
  );
}
