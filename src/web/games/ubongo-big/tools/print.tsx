import type { JSX } from 'preact';
import { texts } from '../../../language/texts.ts';
import { PrintForm } from '../../ubongo/tools/print-form.tsx';
import { Banner } from '../art/banner.tsx';

const t = texts('ubongo-tools', 'printBig');

export default function PrintPage(): JSX.Element {
  return (
    <PrintForm game="ubongo-big" box="big" words={t}>
      <Banner />
    </PrintForm>
  );
}
