// What pdfkit has gained since @types/pdfkit was last written.
declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}

declare module 'pdfkit/standard-fonts/*' {
  const metrics: object;
  export default metrics;
}
