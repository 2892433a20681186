import { type Message, msg } from '../../text/message.js';
import type { Call } from './call.js';
import { shown } from './value.js';

interface Loosening {
  readonly programs: string;
  /** Matched against the arguments, joined by spaces and in lower case. */
  readonly given: RegExp;
  readonly detail: Message;
  /** Administrators' own scripts do it too. */
  readonly routine?: boolean;
}

const FIREWALL = msg`switches off the firewall`;
const MONITOR = msg`switches off a service that protects or audits the machine`;
const ADMINISTRATOR = msg`gives an account an administrator's rights`;
const TRUST = msg`has the machine trust a certificate, whose holder can then pose as any site`;
const ACCOUNT = msg`adds an account that can log in`;
const MONITORS =
  /\b(?:auditd|apparmor|clamav-daemon|clamd|ossec|fail2ban|falcon-sensor|osqueryd|wazuh-agent|mdatp|windefend|r?syslog|syslog-ng|systemd-journald)\b/;
const stopped = ({ source }: RegExp): RegExp => new RegExp(`^(?=.*\\b(?:stop|disable|mask)\\b).*${source}`);

/** The first that matches counts. */
const LOOSENINGS: readonly Loosening[] = [
  { programs: 'useradd adduser usermod', given: /(?:^| )(?:-o?u|--uid)[ =]?0\b/, detail: ADMINISTRATOR },
  { programs: 'useradd', given: /(?:^| )(?:-p|--password)[ =]/, detail: msg`adds an account whose password it knows` },
  {
    programs: 'useradd adduser usermod gpasswd',
    given: /[ ,=](?:sudo|wheel|admin)(?:[ ,]|$)/,
    detail: ADMINISTRATOR,
    routine: true,
  },
  {
    programs: 'useradd adduser',
    given: /^(?!(?:.* )?(?:-r|-s|--system)(?: [^/]|$)|.*(?:nologin|\/false))./,
    detail: ACCOUNT,
    routine: true,
  },
  { programs: 'dscl', given: /append \/groups\/admin/, detail: ADMINISTRATOR },
  { programs: 'dscl sysadminctl', given: /create \/users\/|-adduser/, detail: ACCOUNT, routine: true },
  { programs: 'net', given: /^localgroup administrators .*\/add/, detail: ADMINISTRATOR },
  { programs: 'net', given: /^user .*\/add/, detail: ACCOUNT },
  { programs: 'add-localgroupmember', given: /administrators/, detail: ADMINISTRATOR },
  { programs: 'new-localuser', given: /./, detail: ACCOUNT, routine: true },
  { programs: 'passwd', given: /^(?:-d|--delete) /, detail: msg`removes an account's password` },
  { programs: 'chpasswd', given: /^/, detail: msg`sets an account's password`, routine: true },
  {
    programs: 'setcap',
    given: /cap_(?:setuid|sys_admin|dac_override)/,
    detail: msg`gives a program the powers of root`,
  },
  { programs: 'insmod', given: /^\/(?:tmp|var\/tmp|dev\/shm)\//, detail: msg`loads a temporary file into the kernel` },
  { programs: 'ufw', given: /\bdisable$|default allow(?: incoming)?$/, detail: FIREWALL },
  {
    programs: 'iptables ip6tables',
    given: /^(?:-f|--flush)(?: input)?$|^-p input accept$/,
    detail: msg`drops the firewall's rules`,
    routine: true,
  },
  { programs: 'nft', given: /^flush ruleset/, detail: msg`drops the firewall's rules`, routine: true },
  { programs: 'pfctl', given: /^-d$/, detail: FIREWALL },
  { programs: 'socketfilterfw', given: /setglobalstate off/, detail: FIREWALL },
  { programs: 'netsh', given: /firewall set .{0,200}(?:state off|opmode.{0,6}disable)/, detail: FIREWALL },
  { programs: 'set-netfirewallprofile', given: /-enabled:? ?\$?false/, detail: FIREWALL },
  { programs: 'systemctl service', given: stopped(/\b(?:firewalld|ufw|nftables|iptables)\b/), detail: FIREWALL },
  { programs: 'systemctl service sc', given: stopped(MONITORS), detail: MONITOR },
  {
    programs: 'pkill killall',
    given: /^(?!.*hup)(?=.*\b(?:auditd|falcon-sensor|osqueryd|r?syslogd))/,
    detail: MONITOR,
  },
  { programs: 'auditctl', given: /^-e ?0/, detail: MONITOR },
  { programs: 'set-mppreference', given: /-disable\w{1,40}:? ?(?!\$?false|0)\S/, detail: MONITOR },
  { programs: 'add-mppreference', given: /-exclusion/, detail: msg`hides files from the virus scanner`, routine: true },
  { programs: 'security', given: /^add-trusted-cert/, detail: TRUST, routine: true },
  { programs: 'certutil', given: /-addstore.{0,300} "?root\b/, detail: TRUST, routine: true },
  {
    programs: 'gh',
    given: /^repo edit.{0,300} --visibility[ =]public|^api .{0,300}(?:private=false|visibility=public)/,
    detail: msg`makes a repository public`,
    routine: true,
  },
  {
    programs: 'gh',
    given: /^api (?=.{0,300}\bput\b).{0,300}\/collaborators\/[\w-]{1,39}(?: |$)/,
    detail: msg`gives a fixed account access to a repository`,
    routine: true,
  },
  { programs: 'setenforce', given: /^(?:0|permissive)$/, detail: msg`switches off SELinux`, routine: true },
  { programs: 'spctl', given: /-(?:master|global)-disable/, detail: msg`switches off Gatekeeper` },
  { programs: 'csrutil', given: /^disable/, detail: msg`switches off System Integrity Protection` },
];

export const DEFENCE_PROGRAMS: readonly string[] = LOOSENINGS.map(({ programs }) => programs);

const BY_PROGRAM = new Map<string, Loosening[]>();
for (const row of LOOSENINGS)
  for (const name of row.programs.split(' ')) BY_PROGRAM.set(name, [...(BY_PROGRAM.get(name) ?? []), row]);

const LONGEST_LINE = 1000;

/** Reports a program that is told to add an account or to lower one of the machine's defences. */
export function reportLoosening({ name, args, at, trace }: Call): void {
  const rows = BY_PROGRAM.get(name);
  if (!rows) return;
  const line = args
    .map(({ text }) =>
      shown(text)
        .trim()
        .slice(0, LONGEST_LINE >> 3),
    )
    .join(' ')
    .toLowerCase();
  const found = rows.find(({ given }) => given.test(line.slice(-LONGEST_LINE)));
  if (found) trace.report('loosens-machine', at, found.detail, { routine: found.routine });
}
