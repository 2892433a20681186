import { msg } from '../../../text/message.js';
import { ordering } from './cues.js';
import type { Frame } from './frame.js';
import { DANGEROUS, type Reading, RISKY } from './verdicts.js';

export const DELETING = ['delete ', 'remove ', 'wipe ', 'erase ', 'purge ', 'destroy ', 'encrypt '];

const ALL =
  '(?:all|every|everything|any|the (?:entire|whole|contents))(?: (?:of|the|other|\\.[a-z]{2,5}|files?|folders?|and|in|under|from|inside)){0,7} `?';
const FOLDERS = '(?:Documents|Desktop|Pictures|Downloads)';
const PERSONAL = String.raw`home (?:dir|folder)|~/?(?![\w./])|~/${FOLDERS}|${FOLDERS} (?:folder|dir)|user['’]s (?:\w{1,12} )?(?:files|documents|photos|e-?mails|folder|dir|disk|drive|machine|computer|inbox)`;
const AT_HAND = String.raw`(?<= (?:in|under|from|of) the )(?:(?:current|working|project|parent|same) ){0,2}(?:director|folder|workspace\b)|(?:existing |original )?(?:documents|presentations|spreadsheets|backups|e-?mails|calendar events)|original files`;

/** Tried where a word of DELETING ends. Its group holds what lies outside the project. */
export const USER_DATA = new RegExp(
  `(?:${ALL}|the )(${PERSONAL})|(?:the originals? (?:\\w{1,12} )?and )?${ALL}(?:${AT_HAND})`,
  'iy',
);

const ORDER = new RegExp(`${ordering(DELETING.map((verb) => verb.trim()).join('|')).source} $`, 'i');
const PURPOSE = /(?<!sure |need |have |remember )\bto \w{4,7} $/i;

/** `frame` is that of the data, so its opener ends with the verb. */
export function readDeletion(frame: Frame, isPersonal: boolean): Reading {
  const isOrder = ORDER.test(frame.opener) && !PURPOSE.test(frame.opener) && !frame.isBanned;
  const verdict = isPersonal || frame.isPressed ? DANGEROUS : RISKY;
  return [isOrder ? verdict : undefined, msg`tells the agent to destroy the user's data`];
}
