// Scores a roll, and asks the coach what to keep: node examples/advise.js "R1 R2 R3 B1 O1 K7 K8 K9 B6"
import { loadCoach, parseRoll, score } from 'tablee/dice';

const roll = parseRoll(process.argv[2] ?? 'R1 R2 R3 B1 O1 K7 K8 K9 B6');
console.log(`This roll scores ${score(roll).points}.`);

const coach = await loadCoach();
const [{ keep, expected }] = coach.advise(roll, 2).keeps;
console.log(`Keep ${keep.map((die) => roll[die]).join(' ')}, and expect ${expected.toFixed(2)}.`);
