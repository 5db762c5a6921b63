import type { JSX } from 'preact';
import { texts } from '../../../language/texts.ts';
import { PilesIllustration } from '../art/illustration.tsx';
import { PrintForm } from './print-form.tsx';

const t = texts('ubongo-tools', 'print');

export default function PrintPage(): JSX.Element {
  return (
    <PrintForm game="ubongo" box="small" words={t}>
      <PilesIllustration />
    </PrintForm>
  );
}
