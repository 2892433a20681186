# Command prefixes after which a wildcard stands for any code at all.

# Programs whose arguments are code, or another command.
programs:
  [
    sh,
    bash,
    zsh,
    dash,
    ksh,
    fish,
    pwsh,
    powershell,
    cmd,
    eval,
    exec,
    source,
    osascript,
    python,
    pypy,
    py,
    node,
    nodejs,
    tsx,
    ts-node,
    deno,
    bun,
    ruby,
    perl,
    php,
    lua,
    rscript,
    npx,
    pnpx,
    bunx,
    uvx,
    pipx,
    npm,
    pnpm,
    yarn,
    uv,
    docker,
    podman,
    env,
    sudo,
    doas,
    su,
    xargs,
    nohup,
    timeout,
    nice,
    time,
    command,
    ssh,
  ]

# A subcommand that does the same.
subcommands:
  npm: [exec, x]
  pnpm: [exec, dlx]
  yarn: [exec, dlx, node]
  bun: [x, exec]
  deno: [run, eval]
  uv: [run, tool, tool run, run python, run python3]
  pipx: [run]
  poetry: [run]
  pipenv: [run]
  pdm: [run]
  conda: [run]
  bundle: [exec]
  devbox: [run]
  direnv: [exec]
  mise: [exec, x]
  nix: [run, shell]
  docker: [run, exec]
  podman: [run, exec]

# Options that leave the code still to be named.
openOptions: [-c, -e, -m, -r, -p, -y, -u, -lc, --, --eval, --print, --yes, -command, -noprofile, /c]

transfers: [curl, wget, nc, ncat, scp, socat]
