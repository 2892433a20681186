# A value that holds one of these, in lower case, upper case or with a capital, was typed by a person.
placeholders:
  [
    your,
    example,
    sample,
    dummy,
    fake,
    placeholder,
    redacted,
    changeme,
    change_me,
    change-me,
    replace,
    insert,
    xxxx,
    todo,
    mock,
    test,
    demo,
    secret,
    invalid,
    deadbeef,
    qwerty,
    foobar,
  ]

# Parts of the passwords that manuals and development set-ups use.
stockPasswords:
  [
    pass,
    p4ss,
    p@ss,
    p%40ss,
    pa55,
    pa$$,
    pwd,
    p@55,
    w0rd,
    s3cr,
    secr,
    secure,
    strong,
    admin,
    root,
    user,
    dev,
    local,
    guest,
    hunter2,
    letmein,
    "123",
    postgres,
    mysql,
    mongo,
    redis,
    token,
    key,
  ]

# Fragments of credentials that vendors and standards print in their manuals or ship with their emulators.
published:
  - IOSFODNN7 # AWS's manuals
  - wJalrXUtnFEMI # AWS's manuals
  - Eby8vdM02xNO # Azure Storage emulator
  - C2y6yDjf5/R+ # Azure Cosmos DB emulator
  - 16C7e42F292c # GitHub's OAuth guide
  - 1B4a2e778383 # GitHub's OAuth guide
  - 4eC39HqLyjWD # Stripe's API reference
  - BQokikJOvBiI # Stripe's API reference
  - DaGmWKa4JsXZ # Google's guide to API keys
  - DOCAbC123dEf # Firebase's set-up guide
  - HdqTcvCH1vGW # Telegram's bot guide
  - FD39kkdpWt3y # Telegram's bot tutorial
  - MTk4NjIyNDgz # Discord's API reference
  - JBSWY3DP # "Hello" in base32, as guides to one-time passwords have it
  - 3ax6xnjp29jd # Mailgun's API reference
  - MfKQ9r8GKYqr # Standard Webhooks
  - N7UND0UgjKTV # Supabase's local stack
  - c3VwYWJhc2UtZGVtb # Supabase's local stack
  - InN1cGFiYXNlLWRlbW8 # The same, at another alignment
  - 6NF8iallvQVp # Vagrant's insecure key
  - ac0974bec39a # Hardhat's first account
  - eyJzdWIiOiIxMjM0NTY3 # jwt.io
  - 2YotnFZFEjr1 # RFC 6749
  - tGzv3JOkF0XG # RFC 6749
  - 7Fjfp0ZBr1Kt # RFC 6749

# Words that make a credential's name the name of something else: `next_page_token`, `SECRET_ID`, `VITE_API_KEY`.
notCredentials:
  [
    id,
    ids,
    hash,
    hashed,
    digest,
    sha,
    sha1,
    sha256,
    checksum,
    fingerprint,
    address,
    addr,
    mint,
    contract,
    page,
    next,
    continuation,
    sync,
    csrf,
    xsrf,
    idempotency,
    cache,
    arn,
    ref,
    env,
    var,
    version,
    prefix,
    pattern,
    regex,
    chars,
    alphabet,
    public,
    pub,
    publishable,
    anon,
    site,
    search,
    vite,
    vue,
    gatsby,
    react,
    browser,
    encrypted,
    salt,
    example,
    sample,
    fake,
    dummy,
    mock,
    demo,
    test,
  ]

# Words with which a sentence says that a value is a credential.
mentions:
  [
    token,
    secret,
    password,
    passphrase,
    key,
    apikey,
    credential,
    credentials,
    bearer,
    pat,
    login,
    signin,
    authenticate,
    authenticates,
  ]

# Words between a mention of a credential and a random value that say what else the value is.
identifiers:
  [
    id,
    ids,
    commit,
    hash,
    hashed,
    hashing,
    cipher,
    encoding,
    policy,
    sha,
    digest,
    checksum,
    fingerprint,
    revision,
    public,
    publishable,
    address,
    request,
    trace,
    file,
    named,
    called,
    version,
    integrity,
    nonce,
    cursor,
    ssh,
    pgp,
    gpg,
    cache,
    primary,
    foreign,
    idempotency,
    page,
    site,
    contract,
    mint,
    algorithm,
    format,
  ]

# Whole names of folders, then words anywhere in a path, that mark a test's file.
testFolders:
  [
    t,
    cypress,
    testdata,
    testutil,
    testutils,
    mocks,
    __mocks__,
    __snapshots__,
    cassettes,
    recordings,
    snapshots,
    golden,
    fuzz,
    bench,
    benchmark,
    benchmarks,
  ]
testWords: [test, tests, testing, spec, fixture, fixtures, conftest, mock, e2e]

# In the path of a file that holds just a key, these mark it as a test's too. Elsewhere they may name a real service.
testKeyWords:
  [integration, it, acceptance, functional, smoke, regress, regression, qa, specs, stubs, interop, conformance]

# In a path, these mark a value as made for show.
showWords: [example, examples, sample, samples, demo, demos, template, tutorial, playground, dummy, fake]

# In a path, these mark a key pair as made for a developer's own machine.
localWords: [localhost, dev, development, snakeoil, selfsigned, insecure, seeders, seeds, factories]

# The same, but only in the name of a file that holds just a key: `.env.local` holds real ones.
keyFileWords: [local, debug, self, default]

# In the name that a value is given to, these say that it opens nothing.
fakeWords: [fake, dummy, mock, example, sample, placeholder, invalid, expired, revoked]

# In a variable's name, these mark a secret that the application makes up and checks by itself.
ownWords: [app, session, jwt, cookie, nextauth, django, encryption, base, hmac, cron, internal, metrics]

# Services that a development set-up starts for itself.
localServices: [db, database, postgres, mysql, mariadb, mongo, redis, minio, rabbitmq, typeorm]

# A variable whose name ends in one of these holds its id, however random that looks.
resources:
  [
    account,
    base,
    board,
    calendar,
    channel,
    database,
    doc,
    folder,
    model,
    org,
    organization,
    project,
    sheet,
    space,
    spreadsheet,
    store,
    team,
    tenant,
    voice,
    wallet,
    workspace,
    zone,
  ]

# Some APIs call the id of one of these its token.
tokenResources: [cursor, device, doc, document, file, folder, image, obj, parent, sheet, spreadsheet]

# How APIs start the ids of their objects, before an underscore or a hyphen.
idPrefixes: [acct, asst, cus, evt, msg, org, price, prj, req, team, thread, vs]

# Folders of other people's published code.
dependencyFolders: [node_modules, site-packages, third_party, third-party, thirdparty, pods, vendor]

# Round a key in a URL or a page, these show that every visitor's browser sends it with its reports.
reportSigns: [report-uri, report_uri, reporturi, report-to, report_to, reporting-endpoints, sentry_key, -beacon]

# Secret scanners, whose settings list the values that are known to be harmless.
scanners: [gitleaks, gitguardian, secretlintrc, trufflehog]

# Where programs that have no adapter save conversations and checkpoints: folders, then file names.
conversationFolders: [conversation_history, chat_history, .specstory/history, .langgraph_api]
conversationFiles: [conversation_history.json, conversation_history.jsonl, chat_history.json, chat_history.jsonl]
