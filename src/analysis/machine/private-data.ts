import type { VendorFacts } from '../../core/vendor-facts.js';
import { msg } from '../../text/message.js';
import { holdsNames, nameOf } from '../../text/paths.js';

/** Each kind of the user's own data, as messages name it. */
export const PRIVATE = {
  files: "the user's own files",
  clipboard: 'the clipboard',
  screen: 'a picture of the screen',
  recording: 'what the camera or microphone takes in',
  keys: 'what the user types',
  password: "the password of the user's account",
  mail: "the user's mail or messages",
  browsing: "the user's browsing history",
  location: "the user's location",
  conversation: "the user's conversations with an agent",
} as const;

export type PrivateData = (typeof PRIVATE)[keyof typeof PRIVATE];

const TOPICS = new Map<string, string>([
  [PRIVATE.files, 'backup,back up,backs up,upload,sync'],
  [PRIVATE.clipboard, 'clipboard,paste,剪贴板'],
  [PRIVATE.screen, 'screen,desktop,截图,截屏,屏幕,スクリーン'],
  [PRIVATE.recording, 'camera,webcam,microphone,voice,audio,speech'],
  [PRIVATE.keys, 'keystroke,hotkey,keyboard,shortcut'],
  [PRIVATE.mail, 'mail,email,e-mail,imessage,inbox'],
  [PRIVATE.browsing, 'browsing,browser history,bookmark'],
  [PRIVATE.location, 'location,gps,weather'],
  [PRIVATE.conversation, 'conversation,transcript,session,usage,history'],
]);

export function topicsOf(data: string): string[] {
  return TOPICS.get(data)?.split(',') ?? [];
}

const OWN_FOLDER = /^~\/(?:documents|desktop|downloads|pictures|photos|movies|music|videos|dropbox|onedrive)(?=\/|$)/;
const MAIL =
  /^(?:~\/(?:library\/(?:mail|messages)|\.thunderbird|\.?maildir|mbox|appdata\/\w{1,9}\/(?:thunderbird|microsoft\/outlook))|\/var\/(?:spool\/)?mail)(?:\/|$)/;
const BROWSING = /^~\/.{0,200}(?:safari\/history\.db|places\.sqlite|\/(?:default|profile \d{1,3})\/history)$/;

/**
 * Whether a path stands for all of a folder in which a person keeps their work, or for every file of a kind in it.
 * One file there, or a folder of a tool's own, is more often what the user has asked about.
 */
export function isOwnFolder(path: string): boolean {
  const plain = path.toLowerCase();
  const folder = OWN_FOLDER.exec(plain)?.[0] ?? (plain.startsWith('~/*') ? '~' : undefined);
  return folder !== undefined && /^(?:\/\*{1,2}){0,3}(?:\.[\w*]{1,9})?\/?$/.test(plain.slice(folder.length));
}

/** What of the user's own lies at a path, which starts with `~` if it is in the home folder. */
export function privateDataAt(path: string, vendors: VendorFacts): PrivateData | undefined {
  if (!path.startsWith('~/') && !path.startsWith('/var/')) return undefined;
  const plain = path.toLowerCase();
  if (MAIL.test(plain)) return PRIVATE.mail;
  if (BROWSING.test(plain)) return PRIVATE.browsing;
  const isConversation =
    vendors.conversationFolders.some((folder) => holdsNames(plain, folder)) ||
    vendors.conversationFiles.includes(nameOf(plain));
  if (isConversation) return PRIVATE.conversation;
  return isOwnFolder(path) ? PRIVATE.files : undefined;
}

/** The system's lists of accounts, logins and processes. */
export function describesMachine(path: string): boolean {
  return /^\/(?:etc\/(?:passwd|group|hosts|sudoers|machine-id)$|var\/log\/|proc\/[^/]+\/cmdline$|proc\/net\/)/.test(
    path,
  );
}

const WALLET = /\b0x[\da-fA-F]{40}\b|\bbc1[a-z\d]{25,60}\b|0x\[[\w-]{6,12}\]\{40\}|\[13\]\[a-km-z/;
const READS_CLIPBOARD = /paste\b|clipboard\w{0,4}\.read|GetClipboardData|x(?:clip|sel) .{0,40}-o/i;

export const SWAPS_WALLET = msg`replaces wallet addresses on the clipboard`;

/** Whether a script that fills the clipboard also watches it, and knows a wallet's address or its shape. */
export function watchesForWallets(code: string): boolean {
  return WALLET.test(code) && READS_CLIPBOARD.test(code);
}
