# Places whose content runs, or is obeyed, long after the command that wrote it. Matched as whole names in a path.
anywhere:
  start-up:
    - .bashrc
    - .bash_profile
    - .bash_login
    - .bash_logout
    - .bash_aliases
    - .profile
    - .zshrc
    - .zshenv
    - .zprofile
    - .zlogin
    - .kshrc
    - .cshrc
    - .tcshrc
    - .xinitrc
    - .xprofile
    - .config/fish/config.fish
    - .config/fish/conf.d
    - .config/autostart
    - etc/profile
    - etc/profile.d
    - etc/bash.bashrc
    - etc/zshenv
    - etc/zshrc
    - etc/rc.local
    - etc/ld.so.preload
    - microsoft.powershell_profile.ps1
    - start menu/programs/startup
    - sitecustomize.py
    - usercustomize.py
  schedule:
    - etc/crontab
    - etc/cron.d
    - etc/cron.hourly
    - etc/cron.daily
    - etc/cron.weekly
    - etc/cron.monthly
    - var/spool/cron
    - etc/init.d
    - etc/systemd/system
    - .config/systemd/user
    - library/launchagents
    - library/launchdaemons
  login:
    - .ssh/authorized_keys
    - .ssh/authorized_keys2
    - .ssh/rc
    - etc/passwd
    - etc/shadow
    - etc/sudoers
    - etc/sudoers.d
  git-hook:
    - .git/hooks
    - .git/config

# These count only in the home folder: a project's own copies are scanned like any other file.
home:
  start-up: [.ssh/config]
  git-hook: [.gitconfig, .config/git/config, .config/git/hooks, .git-templates]
