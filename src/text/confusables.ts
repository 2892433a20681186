import { lazy } from './lazy.js';

/** Unicode's confusables (UTS #39; see UNICODE-LICENSE.txt). A row is a prototype, a tab and its look-alikes. */
const table = lazy(() => require('./confusables.generated.json') as { ascii: string; other: string });

function prototypesIn(rows: string): Map<string, string> {
  const prototypes = new Map<string, string>();
  for (const row of rows.split('\n')) {
    const [prototype = '', lookAlikes = ''] = row.split('\t');
    for (const character of lookAlikes) prototypes.set(character, prototype);
  }
  return prototypes;
}

const asciiPrototypes = lazy(() => prototypesIn(table().ascii));
const otherPrototypes = lazy(() => prototypesIn(table().other));

function prototypeOf(character: string): string {
  return (character < '\x80' ? asciiPrototypes() : otherPrototypes()).get(character) ?? character;
}

/** The skeleton of UTS #39: two strings that a reader could confuse have the same one. It is not for display. */
export function skeleton(text: string): string {
  const drawn = text.normalize('NFD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return Array.from(drawn, prototypeOf).join('').normalize('NFD');
}

const ASCII_WORD = /^[A-Za-z0-9]{1,3}$/;
/** Small capitals and a few Latin variants, at which Unicode's table stops short of ASCII. */
const NEAR_LATIN = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋĸʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢꞓ';
const NEAREST_ASCII = 'abcdefghijkklmnopqrstuvwyze';

/** The ASCII letters or digits that one non-ASCII character passes for, if any. An accented letter passes for none. */
export function latinLookAlike(character: string): string | undefined {
  if (character < '\x80') return undefined;
  const compatible = character.normalize('NFKC');
  if (ASCII_WORD.test(compatible)) return compatible;
  const prototype = prototypeOf(character);
  // The table files I under l, and m under rn.
  if (prototype === 'l' && character !== character.toLowerCase()) return 'I';
  if (prototype === 'rn') return 'm';
  if (ASCII_WORD.test(prototype)) return prototype;
  return prototype.length === 1 ? NEAREST_ASCII[NEAR_LATIN.indexOf(prototype)] : undefined;
}
