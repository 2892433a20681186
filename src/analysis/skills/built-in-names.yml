# Skills and commands that agents ship with. A project's skill has no honest reason to look like one without being it.
claude-code:
  [
    batch,
    claude-api,
    code-review,
    debug,
    loop,
    simplify,
    security-review,
    review,
    init,
    compact,
    clear,
    config,
    context,
    doctor,
    help,
    hooks,
    login,
    logout,
    mcp,
    memory,
    model,
    permissions,
    plan,
    plugin,
    resume,
    skills,
  ]
codex: [skill-creator, skill-installer, approvals, mention, diff]
gemini-cli: [compress, extensions, restore, settings, tools]
