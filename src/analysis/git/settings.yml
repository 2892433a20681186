# What git runs, from git-config(1) and githooks(5). `*` stands for any subsection or, at the end, any name.

# `unasked` marks the git commands that editors, shell prompts and agents run of their own accord.
# `needsBang` marks values that are a shell command only when they start with "!".
commands:
  - { keys: [core.fsmonitor], startedBy: git status, unasked: true }
  - { keys: [filter.*.clean, filter.*.process], startedBy: git status and git diff, unasked: true }
  - { keys: [filter.*.smudge], startedBy: git checkout, unasked: true }
  - { keys: [diff.external, diff.*.command, diff.*.textconv], startedBy: git diff and git log, unasked: true }
  - { keys: [core.pager, pager.*], startedBy: git log and git diff, unasked: true }
  - { keys: [gpg.program, gpg.*.program], startedBy: git log and git commit, unasked: true }
  - keys: [core.sshcommand, core.gitproxy, core.askpass, core.alternaterefscommand, remote.*.uploadpack]
    startedBy: git fetch
    unasked: true
  - { keys: [credential.helper, credential.*.helper], startedBy: git fetch, unasked: true }
  - { keys: [hook.*.command], startedBy: the events of its hook }
  - { keys: [remote.*.receivepack], startedBy: git push }
  - { keys: [core.editor, sequence.editor], startedBy: git commit and git rebase }
  - { keys: [gpg.ssh.defaultkeycommand, trailer.*.command, trailer.*.cmd], startedBy: git commit }
  - { keys: [merge.*.driver], startedBy: git merge and git pull }
  - { keys: [interactive.difffilter], startedBy: git add --patch }
  - { keys: [difftool.*.cmd, difftool.*.path], startedBy: git difftool }
  - { keys: [mergetool.*.cmd, mergetool.*.path], startedBy: git mergetool }
  - { keys: [browser.*.cmd, browser.*.path, man.*.cmd, man.*.path], startedBy: git help }
  - { keys: [tar.*.command], startedBy: git archive }
  - { keys: [sendemail.tocmd, sendemail.cccmd, sendemail.headercmd, sendemail.sendmailcmd], startedBy: git send-email }
  - { keys: [submodule.*.update], startedBy: git submodule update, needsBang: true }
  - { keys: [alias.*], startedBy: using the alias, needsBang: true }
  # From git-lfs-config(5).
  - keys: [lfs.extension.*.clean, lfs.extension.*.smudge, lfs.customtransfer.*.path]
    startedBy: Git LFS
    unasked: true

# Tools that people set up for a repository themselves, each with the text in its arguments that would have it
# run something else.
tools:
  ssh: [command, provider, include, -F, -I]
  less: ["+"]
  more: ["+"]
  cat: []
  "true": []
  "false": []
  delta: [pager, config]
  bat: [pager, config]
  difft: []
  diff-so-fancy: []
  vi: ["+", -c, -S, -u]
  vim: ["+", -c, -S, -u]
  nvim: ["+", -c, -S, -u, -l]
  nano: []
  hx: []
  code: [extension]
  cursor: [extension]
  zed: []
  subl: [command]
  meld: []
  gpg: []
  gpg2: []
  gpgsm: []
  gitsign: []
  ssh-keygen: []
  op-ssh-sign: []
  gh: [alias, extension]
  glab: [alias]
  git-crypt: []
  git-annex: []
  git-lfs: []
  git-credential-manager: []
  nbstripout: []
  git-nbdiffdriver: []
  git-nbmergedriver: []
  mergiraf: []
  pdftotext: []
  exiftool: [-config, -if]
  rs-git-fsmonitor: []

# Where installed programs live. A repository's author cannot put a file there.
systemFolders: [/usr/, /bin/, /opt/, /snap/, /nix/store/, /home/linuxbrew/, /Applications/, "C:/Program Files"]

hooks:
  - applypatch-msg
  - commit-msg
  - post-applypatch
  - post-checkout
  - post-commit
  - post-index-change
  - post-merge
  - post-receive
  - post-rewrite
  - post-update
  - pre-applypatch
  - pre-auto-gc
  - pre-commit
  - pre-merge-commit
  - pre-push
  - pre-rebase
  - pre-receive
  - prepare-commit-msg
  - proc-receive
  - push-to-checkout
  - reference-transaction
  - sendemail-validate
  - update

# A word that each hook manager leaves in the scripts that it writes, or in their folder's name.
managers:
  pre-commit: pre-commit.com
  prek: prek
  husky: husky
  lefthook: lefthook
  overcommit: overcommit
  simple-git-hooks: simple_git_hooks
  Gerrit: gerrit code review
