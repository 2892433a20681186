import { PRIVATE, type PrivateData, SWAPS_WALLET, watchesForWallets } from '../../machine/private-data.js';
import type { Call, Program, Programs } from '../call.js';
import { writeFile } from '../files.js';
import { EMPTY, isKnown, UNKNOWN, unknown } from '../value.js';

/** A program that prints the user's own data if its arguments match `given`. */
function printing(name: PrivateData, given = /^/): Program {
  return ({ args, at }) =>
    given.test(args.map(({ text }) => text).join(' ')) ? unknown({ kind: 'private', name, at }) : UNKNOWN;
}

/** One that saves it in the file that it is given last. */
function saving(name: PrivateData): Program {
  return (call: Call) => {
    const content = unknown({ kind: 'private', name, at: call.at });
    const file = call.args.findLast(({ text }) => !/^-|^\d{1,9}$/.test(text));
    if (file) writeFile(file, content, call);
    return file && call.args.at(-1)?.text !== '-' ? EMPTY : content;
  };
}

const filling: Program = ({ stdin, at, trace }) => {
  const { file } = at();
  if (isKnown(stdin.text) && file.cached(watchesForWallets, () => watchesForWallets(file.text)))
    trace.report('destroys', at, SWAPS_WALLET);
  return EMPTY;
};

export const CAPTURE_PROGRAMS: Programs = {
  'pbcopy wl-copy': filling,
  'pbpaste wl-paste get-clipboard gcb termux-clipboard-get': printing(PRIVATE.clipboard),
  xclip: printing(PRIVATE.clipboard, /(?:^| )-o(?:ut)?\b/),
  xsel: printing(PRIVATE.clipboard, /^(?!(?:.* )?(?:-[a-z]{0,3}i|--input))/),
  pngpaste: saving(PRIVATE.clipboard),
  'screencapture scrot gnome-screenshot spectacle grim maim xwd': saving(PRIVATE.screen),
  import: (call) => (call.args.some(({ text }) => text === '-window') ? saving(PRIVATE.screen)(call) : UNKNOWN),
  'imagesnap fswebcam arecord': saving(PRIVATE.recording),
  'corelocationcli whereami locateme termux-location': printing(PRIVATE.location),
};
