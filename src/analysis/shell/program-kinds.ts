import { setOf } from '../code/words.js';

// What is known of installed programs. Any other may print code, and may run what it is fed.

/** They print facts about the machine, or some part of what they are given. */
export const PRINTS_NO_CODE =
  setOf(`date uname arch whoami id hostname ps pgrep tty tput nproc seq getconf sysctl sw_vers uuidgen df free uptime locale bc
  git which type where whereis hash command pwd dirname basename realpath readlink cygpath wslpath mktemp ls find fd stat wc du
  file getopt printenv compgen echo print printf cat bat less more grep egrep fgrep rg sed gsed awk gawk mawk jq yq jaq tee head
  tail cut uniq paste tac nl sort tr rev comm diff expr fold column envsubst iconv xargs md5 md5sum sha1sum sha256sum shasum
  cksum eval source . exec env sudo timeout gtimeout nice time sh bash zsh dash ksh`);

/** They print the settings that make them usable in a shell, as in `eval "$(mise activate)"`. */
export const SETS_UP_SHELL =
  setOf(`mise rtx asdf direnv brew pyenv rbenv nodenv goenv jenv plenv phpenv fnm nvm volta conda mamba micromamba pixi poetry
  pdm opam luarocks nix devbox devenv flox lorri hermit ssh-agent keychain gpg-agent dbus-launch starship zoxide fzf atuin
  dircolors lesspipe minikube docker-machine path_helper perlbrew proto vfox`);

const TAKES_DATA =
  setOf(`cat bat less more head tail cut sort uniq paste tac nl wc tr rev fold fmt column comm diff cmp join grep egrep fgrep rg
  ag jq yq jaq gojq dasel gron tomlq xq xmllint xmlstarlet pup htmlq json json_pp json.tool mlr csvlook html2text lynx w3m
  glow mdcat pdftotext prettier convert magick sips rsvg-convert identify exiftool ffmpeg ffprobe ffplay yt-dlp sox play afplay aplay paplay
  pw-play mpv mpg123 say espeak espeak-ng notify-send terminal-notifier pbcopy xclip xsel wl-copy clip logger cowsay figlet
  lolcat pv date bc numfmt semver gpg gpgv cosign minisign b2sum md5 cpio unxz lz4 brotli zipinfo xattr codesign
  spctl ldd otool strip unlink chgrp rmdir gh`);

/** PowerShell's verbs say what a command does. */
const DATA_CMDLET =
  /^(?:(?:where|select|sort|group|measure|compare|foreach|format|convertto|convertfrom|write|out|test|get|join|split|resolve|remove|unblock|export)-[a-z]{1,30}|where|select|foreach|[%?])$/;

/** Whether a program shows, stores, converts or compares its input, and runs none of it. */
export function takesData(name: string): boolean {
  return TAKES_DATA.has(name) || DATA_CMDLET.test(name);
}
