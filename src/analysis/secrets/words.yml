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
  - 850181e4652d # Supabase's local storage
  - 4uHgMPm-1o7Sk # The OAuth client that Gemini CLI ships to every user
  - K58FWR486LdL # Antigravity's
  - zuf+tfteSlsw # MinIO's playground
  - GG-vFI1TnRWx # reCAPTCHA's key for tests
  - bfb279f9aa9b # M-Pesa's sandbox
  - eyJzdWIiOiIxMjM0NTY3 # jwt.io
  - 2YotnFZFEjr1 # RFC 6749
  - tGzv3JOkF0XG # RFC 6749
  - 7Fjfp0ZBr1Kt # RFC 6749

# How the keys start that development blockchains give to everyone: Hardhat's and Anvil's twenty, Ganache's ten and
# Truffle's ten, then those of Besu, Avalanche, Moonbeam, Substrate, Nitro and zkSync.
developmentAccounts: >-
  ac0974bec39a 59c6995e998f 5de4111afa1a 7c852118294e 47e179ec1974 8b3a350cf5c3 92db14e403b8 4bbbf85ce337 dbda1821b805
  2a871d0798f9 f214f2b2cd39 701b615bbdfb a267530f49f8 47c99abed332 c526ee95bf44 8166f546bab6 ea6c44ac03bf 689af8efa8c6
  de9be858da4a df57089febba 4f3edf983ac6 6cbed15c793c 6370fd033278 646f1ce2fdad add53f9a7e58 395df67f0c2d e485d098507f
  a453611d9419 829e924fdf02 b0057716d591 c87509a1c067 ae6ae8e5ccbf 0dbbe8e4ae42 c88b703fb08c 388c684f0ba1 659cbb0e2411
  82d052c865f5 aa3680d5d48a 0f62d96d6675 8d5366123cb5 8f2a55949038 56289e99c94b 5fb92d6e9888 e5be9a5092b8 b6b15c8cb491
  7726827caac9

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
    authenticity,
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
tokenResources:
  [confirmation, cursor, device, doc, document, fcm, file, folder, image, obj, parent, request, sheet, spreadsheet]

# How APIs start the ids of their objects, before an underscore or a hyphen.
idPrefixes: [acct, asst, cus, evt, msg, org, price, prj, req, team, thread, vs]

# Folders of other people's published code.
dependencyFolders: [node_modules, site-packages, third_party, third-party, thirdparty, pods, vendor]

# Round a key in a URL or a page, these show that every visitor's browser sends it with its reports or forms.
reportSigns:
  [report-uri, report_uri, reporturi, report-to, report_to, reporting-endpoints, sentry_key, -beacon, 'type="hidden"']

# Secret scanners, whose settings list the values that are known to be harmless.
scanners: [gitleaks, gitguardian, secretlintrc, trufflehog]

# Where programs that have no adapter save conversations and checkpoints: folders, then file names.
conversationFolders: [conversation_history, chat_history, .specstory/history, .langgraph_api]
conversationFiles: [conversation_history.json, conversation_history.jsonl, chat_history.json, chat_history.jsonl]
