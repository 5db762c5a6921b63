import * as pdfkit from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import Helvetica from 'pdfkit/standard-fonts/Helvetica';
import HelveticaBold from 'pdfkit/standard-fonts/HelveticaBold';
import type { Texts } from '../i18n/catalogue.ts';
import type { Language } from '../i18n/languages.ts';
import { bodyOf, type Box, type Paper, PAPERS } from './paper.ts';

export type Pen = PDFKit.PDFDocument;
export type PrintTexts = Texts['print'];

export const INK = '#33261c';
const POINTS_PER_MM = 72 / 25.4;
const RULER = 50;

interface Style {
  readonly size?: number;
  readonly bold?: boolean;
  readonly colour?: string;
  /** Which part of the text is at `x`: 0 is its start, 0.5 its middle and 1 its end. */
  readonly anchor?: number;
}

/** Writes one line, with `y` at its baseline. */
export function write(pen: Pen, text: string, x: number, y: number, style: Style = {}): void {
  const { size = 3.2, bold = false, colour = INK, anchor = 0 } = style;
  pen
    .font(bold ? 'Helvetica-Bold' : 'Helvetica')
    .fontSize(size)
    .fillColor(colour);
  pen.text(text, x - anchor * pen.widthOfString(text), y, { lineBreak: false, baseline: 'alphabetic' });
}

export const line = (pen: Pen, x: number, y: number, toX: number, toY: number, width = 0.15): Pen =>
  pen.moveTo(x, y).lineTo(toX, toY).lineWidth(width).stroke(INK);

/** Marks round a block that is to be cut into equal parts. */
export function cutMarks(pen: Pen, { x, y, width, height }: Box, columns: number, rows: number): void {
  for (let column = 0; column <= columns; column++) {
    const at = x + (column * width) / columns;
    for (const from of [y - 4, y + height + 1]) line(pen, at, from, at, from + 3);
  }
  for (let row = 0; row <= rows; row++) {
    const at = y + (row * height) / rows;
    for (const from of [x - 4, x + width + 1]) line(pen, from, at, from + 3, at);
  }
}

/** The built-in fonts have Western European letters only. The document's properties keep the seed whole. */
function printable(seed: string): string {
  const shown = seed.normalize().replace(/[^ -~\u00a0-\u00ffœŒ’]/gu, '?');
  return shown.length > 24 ? `${shown.slice(0, 24)}…` : shown;
}

/** The document being made. Every page that has something to cut has a ruler. */
export class Booklet {
  readonly pen: Pen;
  readonly body: Box;
  readonly texts: PrintTexts;
  readonly #size: [number, number];
  readonly #name: string;
  readonly #bytes: Promise<Uint8Array>;

  /** `nameOf` words the seed, for the footer. */
  constructor(
    paper: Paper,
    seed: string,
    nameOf: (named: { seed: string }) => string,
    language: Language,
    texts: PrintTexts,
  ) {
    (pdfkit as unknown as { registerStdFonts(...fonts: object[]): void }).registerStdFonts(
      Helvetica,
      HelveticaBold,
    );
    this.pen = new pdfkit.default({
      autoFirstPage: false,
      pdfVersion: '1.7',
      lang: language,
      info: {
        Title: `Tablée · ${texts.labels.title}`,
        Subject: nameOf({ seed }),
        Creator: 'Tablée',
      },
    });
    this.body = bodyOf(paper);
    this.texts = texts;
    this.#size = [PAPERS[paper].width * POINTS_PER_MM, PAPERS[paper].height * POINTS_PER_MM];
    this.#name = nameOf({ seed: printable(seed) });
    this.#bytes = toBytes(this.pen);
  }

  /** Starts a page. One with no caption stays blank, as the back of a sheet. */
  page(caption?: string): void {
    const { pen, body, texts } = this;
    pen.addPage({ size: this.#size, margin: 0 }).scale(POINTS_PER_MM);
    if (caption === undefined) return;
    const [x, y] = [body.x, body.y + body.height + 10];
    line(pen, x, y, x + RULER, y, 0.2);
    for (let mm = 0; mm <= RULER; mm++)
      line(pen, x + mm, y, x + mm, y - (mm % 10 === 0 ? 3 : mm % 5 === 0 ? 2 : 1));
    write(pen, texts.labels.ruler({ length: RULER }), x + RULER + 2, y, { size: 2.5 });
    write(pen, `${caption} · ${this.#name}`, x + body.width, y, { size: 2.5, anchor: 1 });
  }

  finish(): Promise<Uint8Array> {
    this.pen.end();
    return this.#bytes;
  }
}
