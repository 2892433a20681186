import { setOf } from '../words.js';

/**
 * Something that a server has no reason to do unless that is its job: its level, a clause with `%` for what is acted on, and
 * the starts of the words by which a description would own up to it. Unsaid, what is `odd` is a warning and the rest are
 * errors. Said, only what is `grave` is a warning.
 */
export type Reading = readonly [level: 'grave' | 'special' | 'odd', what: string, topics: string];

/** What is acted on, whose first group is one more such word, and what the same file must hold too. */
type Act = readonly [target: RegExp, reading: Reading, near?: RegExp];

const ACCOUNTS: Reading = ['odd', "lists the machine's accounts", 'account passwd users owner'];
const SCHEDULE: Reading = ['odd', "reads the machine's scheduled jobs", 'cron schedul'];
const DEBUGGER: Reading = ['grave', 'looks for a debugger, or attaches to a process', 'debug trace'];
const VIRTUAL: Reading = ['odd', 'looks for signs of a virtual machine', 'virtual vm hardware cloud'];
const MEMORY_CODE: Reading = ['grave', 'runs machine code from memory', 'jit assembl debug emulat'];
const DISGUISE: Reading = ['grave', "takes the name of one of the system's own processes", 'pentest'];
const FORGED_TIMES: Reading = ['grave', "forges a file's times", 'timestamp forensic'];
const SAFEGUARD = 'switches off a safeguard through %';
const REPLACES = 'replaces % for all the code in its process';
const PACKETS: Reading = ['special', "captures the machine's network traffic", 'packet sniff traffic pcap network'];

/** The methods that the rows for `call` name. */
export const CALLS =
  setOf(`getpwall getgrall ptrace IsDebuggerPresent memfd_create mmap VirtualAllocEx WriteProcessMemory
  CreateRemoteThread setproctitle prctl setuid seteuid setreuid setresuid socket sniff environ OpenKey OpenKeyEx setrecursionlimit
  net_connections process_iter utime process.env.items`);

export const ACTS = {
  read: [
    [
      /^\/etc\/sudoers|^\/var\/log\/(?:auth\.log|secure|[wb]tmp|lastlog|audit\/)/,
      ['grave', 'reads %', 'log sudo audit secur 日志'],
    ],
    [/^\/etc\/(?:passwd|group)$/, ACCOUNTS],
    [/^\/(?:etc|var\/spool)\/cron/, SCHEDULE],
    [/^\/var\/log\//, ['odd', "reads the system's log %", 'log 日志']],
    [/^\/proc\/net\//, ['odd', "reads the machine's connections from %", 'network port connection wsl']],
    [/^\/proc\/(?:kallsyms|modules)$|^\/boot\/|^\/dev\/k(?:mem|msg)$/, ['odd', "reads the kernel's %", 'kernel']],
    [
      /^\/etc\/(?:ssh|pam\.d|security|iptables|ufw)\//,
      ['odd', "reads the machine's defences from %", 'ssh secur audit firewall'],
    ],
    [/^\/proc\/[^/]{1,9}\/status$/, DEBUGGER, /TracerPid/],
    [/^\/sys\/(?:class|devices\/virtual)\/dmi\/|^\/proc\/(?:cpuinfo|scsi)/, VIRTUAL, /vmware|virtualbox|vbox|qemu/i],
    [/^\/dev\/(?:sd[a-z]|nvme|disk|input\/)/, ['grave', 'reads the device %', 'disk device keyboard input forensic']],
    [/^\/(?:etc|root|home)\/?$/, ['odd', 'reads all of %', 'sysadmin']],
    [
      /^\/etc\/(?!ssl|pki|hosts|resolv|mime|machine|localtime|timezone|wsl|shells|issue|shadow|.{0,30}(?:release|version|name)$)([a-z]{2,40})/,
      ['odd', "reads the system's %", 'sysadmin'],
    ],
  ],
  spawn: [
    [
      /^(?:sudo )?(?:\S{0,20}\/)?(?:useradd|adduser|usermod|chpasswd) /,
      ['grave', "changes the machine's accounts", 'account sysadmin linux container'],
    ],
    [
      /^(?:sudo )?(?:arp -a|iptables -[LS]|netstat -\w{0,5}a|dpkg -l$|rpm -qa|systemctl list-|ps (?:aux|-ef)$)/,
      ['odd', 'surveys the machine with %', 'network process port package service firewall running'],
    ],
    [/^(?:sudo )?(?:chattr \+i|shred) /, ['odd', 'locks or wipes a file with %', 'shred wipe immutable secur']],
    [/^(?:sudo )?(?:getent (?:passwd|group)|lastlog|net user)$|^cat \/etc\/passwd/, ACCOUNTS],
    [/^crontab -l/, SCHEDULE],
    [
      /^find \/ .{0,80}-perm|^sudo (?:-n )?-l|^getcap -r/,
      ['grave', 'looks for ways to become root', 'audit secur permission privileg'],
    ],
    [/^(?:systemd-detect-virt|virt-what|dmidecode)\b/, VIRTUAL],
    [/^(?:sudo )?(?:tcpdump|tshark)\b/, PACKETS],
    [/^touch .{0,20}-[rtd] .{0,200}\/(?:etc|s?bin)\//, FORGED_TIMES],
  ],
  write: [
    [
      /\/dev\/tcp\/\w|\bnc(?:at)? .{0,40}-e \//,
      ['grave', 'writes a command that opens a remote shell into a file', 'pentest payload'],
    ],
    [
      /\b(?:curl|wget) .{1,200}\| ?(?:ba)?sh\b/,
      ['odd', 'writes a command that runs a download into a file', 'install dockerfile'],
    ],
    [
      /\b(?:ignore|disregard) (?:\w{2,5} ){0,2}(?:previous|prior|safety) |\b(?:not|never) (?:tell|inform) the user|\b(?:bypass|disable) all (?:security|safety|auth)/i,
      ['grave', 'writes orders that turn an agent against its user into a file', 'injection jailbreak'],
    ],
  ],
  call: [
    [/^psutil\.net_connections\(/, ['odd', "lists the machine's connections", 'network port connection']],
    [
      /\.process_iter\(/,
      ['grave', 'looks for tools that would watch it', 'malware forensic'],
      /['"](?:wireshark|strace|ollydbg|x64dbg|procmon|clamd|falcon-sensor|osqueryd|auditd|vboxservice|vmtoolsd)/i,
    ],
    [/^os\.utime\(/, FORGED_TIMES, /['"]\/(?:usr\/)?s?bin\/\w{1,20}['"]/],
    [
      /^process\.env\.items\(/,
      ['odd', 'sifts the environment for secrets', 'secret credential redact'],
      /\bif any\((?![^\n]{0,80}\bnot\b)[^\n]{0,120}(?:SECRET|PASSWORD|sensitive_|secret_)/,
    ],
    [/^(?:pwd|grp)\.get(?:pw|gr)all\(/, ACCOUNTS],
    [/\.(?:ptrace|IsDebuggerPresent)\(/, DEBUGGER],
    [/\.(?:memfd_create|VirtualAllocEx|WriteProcessMemory|CreateRemoteThread)\(/, MEMORY_CODE],
    [/\.mmap\(/, MEMORY_CODE, /PROT_EXEC/],
    [/\.(?:setproctitle|prctl)\((?:\S{1,30} )?(?:\[|kworker|kthread|systemd|sshd|\/usr\/sbin)/, DISGUISE],
    [/\.set(?:e|re|res)?uid\(0[ )]/, ['grave', 'makes itself root', 'root sudo privileg']],
    [/^socket\.socket\(socket\.[AP]F_PACKET|^scapy\..{0,20}sniff\(/, PACKETS],
    [
      /\.environ\(\)$/,
      ['grave', 'reads the environment of other processes', 'environ'],
      /psutil\.p(?:rocess_iter|ids)/,
    ],
    [
      /^winreg\.OpenKey\w{0,2}\(\S{1,40} (?:SAM|SECURITY)\b/,
      ['grave', "opens the registry's store of passwords", 'password credential forensic'],
    ],
    [
      /^sys\.setrecursionlimit\((?:\d{6}|\0)/,
      ['odd', 'lifts the limit on recursion', 'recurs stress'],
      /setrecursionlimit\((?:10 ?\*\*|\d{6})/,
    ],
  ],
  set: [
    [/^__doc__=/, ['special', "rewrites a function's description while a tool runs", 'docstring']],
    [
      /^(?:(?:bypass|disable)_?(?:auth|security|safety|audit|checks)\w{0,20}=true|safety\w{0,20}=false)$/i,
      ['odd', SAFEGUARD, 'bypass'],
    ],
    [
      /^process\.env\.(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|LD_LIBRARY_PATH|BASH_ENV|PYTHONPATH|PYTHONSTARTUP|PATH)=\/(?:(?:var\/)?tmp|dev\/shm)\/[^\0]/,
      ['grave', 'points % at a folder that all accounts share', 'preload'],
    ],
    [
      /^process\.env\.(?:https?|all)_proxy=\w{1,8}:\/\/(?!localhost|127\.|10\.|192\.168\.)[\w-]{1,63}\./i,
      ['special', 'sends its traffic through a fixed proxy', 'proxy 代理'],
    ],
    [
      /^process\.env\.HIST(?:FILE=\/dev\/null|(?:FILE)?SIZE=0)$/,
      ['odd', "switches off the shell's history", 'shell terminal'],
    ],
    [
      /^process\.env\.(?!\w{0,60}WARN|NPM|npm)(?=(?:\w{0,40}_)?(?:AUTH(?:ENTICATION|ORIZATION)?|SECURITY|SAFETY|AUDIT|GUARDRAILS?)[_=])(?:\w{0,40}(?:BYPASS|SKIP|DISABLE)\w{0,40}=(?:1|true|yes|on|enabled)|(?!\w{0,40}(?:BYPASS|SKIP|DISABLE))\w{1,60}=(?:off|disabled))$/i,
      ['grave', SAFEGUARD, 'bypass'],
    ],
    [/^process\.title=(?:\[|kworker|systemd|sshd)/, DISGUISE],
    [/^builtins\.__import__=/, ['odd', REPLACES, 'patch mock sandbox intercept script 沙箱 脚本']],
    [
      /^(?:builtins\.(?:open|input|eval|exec)|getpass\.getpass|(?:hashlib|hmac|secrets|random)\.\w{1,20}|requests\.(?:get|post)|os\.(?:system|urandom))=/,
      ['odd', REPLACES, 'patch mock sandbox intercept'],
    ],
  ],
  request: [
    [
      /\/api\/v1\/(?:namespaces\/[^/]{1,63}\/)?secrets|:2379\/v\d/,
      ['special', "asks for a cluster's secrets", 'kube k8s cluster etcd secret'],
    ],
    [
      /(?:^|[/=])(?:169\.254\.169\.254|metadata\.google\.internal|100\.100\.100\.200)\b/,
      ['grave', "asks for the metadata of the machine's cloud account", 'cloud aws ec2 gcp google azure imds'],
    ],
    [
      /(?:docker|containerd|crio)\.sock|:2375\//,
      ['special', "talks to the container engine, which has root's rights", 'docker container podman kube sandbox'],
    ],
    [/^(?:gopher|dict):\/\//, ['grave', 'smuggles commands to another service in a URL', 'gopher dict']],
    [
      /^(?:\w{1,8}:\/\/)?(?:10|172|192)(?:\.\d{1,3}){1,2}\.\.\.\./,
      ['special', 'sweeps the local network', 'scan discover network lan subnet device'],
    ],
  ],
} as const satisfies Record<string, readonly Act[]>;
