// The picture of a day, to share.
import { render } from 'preact';
import type { Look } from '../../../table/look.ts';
import { Face } from '../../player/face.tsx';
import type { Feat } from './feat.ts';
import { medalArt } from './medal-art.ts';

export interface Poster extends Feat {
  readonly title: string;
  readonly date: string;
  readonly colour: string;
  readonly name: string | null;
  readonly look: Look;
}

const SIZE = 1080;
const MIDDLE = SIZE / 2;
const [INK, PAPER] = ['#35210f', '#fffaf0'];

const fontOf = (size: number): string => `600 ${size}px Fredoka, ui-rounded, system-ui, sans-serif`;

async function imageOf(look: Look): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(<Face look={look} />, holder);
  const svg = holder.firstElementChild!;
  // The page's styles do not reach an image, and Firefox draws none that has no size.
  const attributes = { width: '192', height: '192', 'stroke-width': '1.3', 'stroke-linecap': 'round' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  await image.decode();
  return image;
}

/** Null where the browser will not draw it. */
export async function drawPicture(poster: Poster): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  const [face] = await Promise.all([imageOf(poster.look), document.fonts.load(fontOf(40)).catch(() => [])]);

  const fill = (colour: string, trace: () => void): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    trace();
    pen.fill();
  };
  /** Text that is too long gets smaller. */
  const write = (text: string, x: number, y: number, size: number, colour: string, room: number): void => {
    pen.font = fontOf(size);
    pen.font = fontOf(Math.min(size, (size * room) / pen.measureText(text).width));
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  };

  fill(poster.colour, () => pen.rect(0, 0, SIZE, SIZE));
  for (let ray = 0; ray < 18; ray++) {
    fill('#ffffff12', () => {
      pen.moveTo(MIDDLE, 440);
      pen.arc(MIDDLE, 440, SIZE, (ray * Math.PI) / 9, ((ray + 0.5) * Math.PI) / 9);
    });
  }
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  write(poster.title, MIDDLE, 85, 64, PAPER, 960);
  write(poster.date, MIDDLE, 155, 42, PAPER, 960);

  fill(PAPER, () => pen.roundRect(70, 610, SIZE - 140, 380, 48));
  pen.drawImage(face, poster.medal ? 235 : MIDDLE - 140, 235, 280, 280);
  if (poster.medal) {
    pen.setTransform(6.5, 0, 0, 6.5, 550, 205);
    for (const [path, colour] of medalArt(poster.medal)) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
    pen.resetTransform();
  }
  if (poster.name) write(poster.name, MIDDLE, 565, 68, PAPER, 940);
  write(poster.result, MIDDLE, 710, 116, INK, 860);
  const width = 880 / poster.figures.length;
  poster.figures.forEach(([label, value], i) => {
    const x = 100 + (i + 0.5) * width;
    fill('#f2e4cb', () => pen.roundRect(x - width / 2 + 8, 800, width - 16, 156, 28));
    write(label, x, 842, 34, '#634627', width - 44);
    write(value, x, 906, 62, INK, width - 44);
  });
  write('Tablée', MIDDLE, 1036, 44, PAPER, 400);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
