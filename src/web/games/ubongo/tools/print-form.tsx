import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BoxSize, CELL, type Paper } from '../../../../print/paper.ts';
import { randomHex } from '../../../../protocol/player.ts';
import { href } from '../../../browser/route.ts';
import { download } from '../../../browser/share.ts';
import { toast } from '../../../browser/toast.ts';
import { areaTexts, language, texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice, Stepper, TextField } from '../../../ui/fields.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { titles } from '../phrases/titles.ts';

const t = texts('ubongo-tools', 'print');

const printTexts = areaTexts('print');

interface Props {
  readonly game: string;
  readonly box: BoxSize;
  readonly words: Pick<typeof t, 'pitch' | 'seed' | 'seedNote'>;
  /** A picture of the box. */
  readonly children: ComponentChildren;
}

/** The page that makes either box's PDF. */
export function PrintForm({ game, box, words, children }: Props): JSX.Element {
  const [paper, setPaper] = useState<Paper>(/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');
  const [cell, setCell] = useState<number>(CELL.usual);
  const [seed, setSeed] = useState(() => randomHex(3));
  const [isBusy, setBusy] = useState(false);

  async function make(): Promise<void> {
    setBusy(true);
    try {
      const { printBox } = await import('../../../../print/box.ts');
      const pdf = await printBox({
        box,
        seed: seed.trim(),
        paper,
        cell,
        language: language.value,
        texts: printTexts(),
      });
      download(box === 'big' ? 'tablee-big.pdf' : 'tablee.pdf', 'application/pdf', new Uint8Array(pdf));
    } catch (error) {
      console.error(error);
      toast(t.failed);
    }
    setBusy(false);
  }

  return (
    <Screen title={titles.print} back={href(game)}>
      <section class="paper stack">
        {children}
        <p>{words.pitch}</p>
        <Choice<Paper>
          label={t.paper}
          value={paper}
          options={[
            { value: 'a4', label: 'A4' },
            { value: 'letter', label: t.letter },
          ]}
          onChange={setPaper}
        />
        <Stepper
          label={t.cell}
          note={t.cellNote}
          unit={t.unit}
          value={cell}
          min={CELL.least}
          max={CELL.most}
          step={0.5}
          onChange={setCell}
        />
        <TextField label={words.seed} note={words.seedNote} value={seed} maxLength={40} onChange={setSeed} />
        <Button kind="primary" icon="print" disabled={isBusy} onClick={make}>
          {isBusy ? t.making : t.make}
        </Button>
      </section>
    </Screen>
  );
}
