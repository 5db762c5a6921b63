// The sweep: it covers the first free cell in reading order, and sees the board through a window of the 64 cells
// that follow. A blocked column ends each row, so a pose is the same 64 bits wherever it lies. ../sweep.ts drives it.
export { ROWS } from './memory';
export { addKind, addPose, clearPoses, indexPoses } from './poses';
export { fraction, placeAt, poseAt, tilings } from './report';
export { advance, setUp, start } from './sweep';
