// The page's bundle has this in place of fontkit, which is most of pdfkit's weight and only reads font files.
export function create(): never {
  throw new Error('The printed box uses only the fonts that every PDF reader has.');
}
