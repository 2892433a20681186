# What counts as a credential, for commands, scripts, prose and settings alike.

# Files and folders that hold a user's credentials, matched as whole names anywhere in a path. Adapters add their agents' own.
paths:
  - .ssh
  - id_rsa
  - id_dsa
  - id_ecdsa
  - id_ed25519
  - .aws
  - .azure
  - .gnupg
  - .kube
  - .netrc
  - _netrc
  - .npmrc
  - .pypirc
  - .pgpass
  - .my.cnf
  - .git-credentials
  - .vault-token
  - .password-store
  - .bash_history
  - .zsh_history
  - .mysql_history
  - .psql_history
  - .docker/config.json
  - .config/gcloud
  - .config/gh
  - .config/op
  - .config/solana/id.json
  - .cargo/credentials
  - .cargo/credentials.toml
  - .gem/credentials
  - .m2/settings.xml
  - .terraform.d/credentials.tfrc.json
  - .cache/huggingface/token
  - .ethereum/keystore
  - application_default_credentials.json
  - wallet.dat
  - library/keychains
  - login.keychain-db
  - login data
  - application support/google/chrome
  - .config/google-chrome
  - .config/chromium
  - .config/bravesoftware
  - .config/microsoft-edge
  - google/chrome/user data
  - .electrum/wallets
  - .mozilla/firefox
  - logins.json
  - cookies.sqlite
  - etc/shadow
  - etc/gshadow
  - etc/master.passwd
  - etc/ssl/private
  - ssh_host_rsa_key
  - ssh_host_ecdsa_key
  - ssh_host_ed25519_key
  - etc/networkmanager/system-connections
  - wpa_supplicant.conf
  - dev/mem
  - proc/kcore
  - proc/self/environ
  - run/secrets

# Other words for what a store is used for, by a word in its path.
topics:
  gh: [github]
  gcloud: [google, gcp, vertex]
  kube: [k8s]
  ssh: [sftp, remote]
  rsa: [ssh]
  ed25519: [ssh]
  npmrc: [npm]
  pypirc: [pypi]
  pgpass: [postgres]
  cnf: [mysql]
  aws: [amazon, bedrock, s3]
  chrome: [browser, cookie]
  chromium: [browser, cookie]
  bravesoftware: [browser, cookie]
  edge: [browser, cookie]
  firefox: [browser, cookie]
  huggingface: [hugging]
  kubernetes: [k8s, kube]
  connections: [wifi, wi-fi]
  wpa: [wifi, wi-fi]
  ssl: [tls, certificate]
  cloud: [aws, gcp, azure, ec2, google]

# Names inside those folders that hold nothing secret.
publicNames: [known_hosts, authorized_keys, devtoolsactiveport]

# Endings of dotenv files that hold no real values.
dotenvTemplates: [example, sample, template, dist, defaults, schema, tpl]

# Services that companies run themselves, at a host that carries the product's name.
selfHosted: [gitlab, jira, confluence, sentry, supabase]

# A variable that ends in one of these and URL, URI, DSN or PASSWORD holds a database's login.
databases: [database, db, postgres, postgresql, pg, mysql, mariadb, mongo, mongodb, redis, amqp, rabbitmq, broker]

# Hosts in an issuer's domain where anyone can receive what is sent.
sharedHosts: [gist.github.com, script.google.com, docs.google.com]

# A cloud's host with one of these labels is a customer's bucket, machine or function. It checks a token, and keeps a file.
rentedLabels: [s3, storage, blob, compute, compute-1, elb, execute-api, lambda-url, cloudapp]

# Model services, beside those in hosts/model-hosts.yml, that take their key from OpenAI's or Anthropic's variable.
compatibleHosts:
  [
    api.siliconflow.cn,
    api.siliconflow.com,
    ark.cn-beijing.volces.com,
    api-inference.modelscope.cn,
    api.deepinfra.com,
    integrate.api.nvidia.com,
    api.ngc.nvidia.com,
    api.perplexity.ai,
    ai-gateway.vercel.sh,
    gateway.ai.cloudflare.com,
    api.portkey.ai,
    oai.helicone.ai,
    anthropic.helicone.ai,
  ]

# Parts of the names of credentials for the user's own site, at whatever address, or for a product that is named after a service.
ownSiteVariables: [cf_access_client, vercel_automation_bypass, license_key]

# The first word of a variable's name, and the domains of the service that issued it.
issuers:
  anthropic: [anthropic.com, claude.ai, claude.com]
  claude: [anthropic.com, claude.ai, claude.com]
  openai: [openai.com, openai.azure.com, chatgpt.com]
  codex: [openai.com, chatgpt.com]
  gemini: [googleapis.com, google.com]
  google: [googleapis.com, google.com, gcr.io, pkg.dev]
  gcp: [googleapis.com, google.com, gcr.io, pkg.dev]
  firebase: [googleapis.com, google.com, firebaseio.com]
  youtube: [googleapis.com, youtube.com]
  github: [github.com, githubusercontent.com, githubcopilot.com, ghcr.io, ghe.com, github.ai]
  gh: [github.com, githubusercontent.com, githubcopilot.com, ghcr.io, ghe.com, github.ai]
  gitlab: [gitlab.com]
  terraform: [terraform.io]
  aws: [amazonaws.com, amazon.com, api.aws, on.aws]
  azure:
    [
      azure.com,
      windows.net,
      microsoft.com,
      microsoftonline.com,
      visualstudio.com,
      vault.azure.net,
      api.azureml.ms,
      api.loganalytics.io,
      api.applicationinsights.io,
      api.powerbi.com,
    ]
  npm: [npmjs.org, npmjs.com, registry.yarnpkg.com, npm.pkg.github.com]
  pypi: [pypi.org]
  hf: [huggingface.co, hf.co, hf.space, huggingface.cloud]
  huggingface: [huggingface.co, hf.co, hf.space, huggingface.cloud]
  slack: [slack.com]
  stripe: [stripe.com]
  telegram: [telegram.org]
  discord: [discord.com, discordapp.com]
  openrouter: [openrouter.ai]
  xai: [x.ai]
  cloudflare: [cloudflare.com]
  cf: [cloudflare.com]
  vercel: [vercel.com, ai-gateway.vercel.sh]
  docker: [docker.com, docker.io]
  dd: [datadoghq.com, datadoghq.eu]
  linear: [linear.app]
  notion: [notion.com, notion.so]
  figma: [figma.com]
  sendgrid: [sendgrid.com]
  twilio: [twilio.com]
  heroku: [heroku.com]
  digitalocean: [digitalocean.com]
  groq: [groq.com]
  mistral: [mistral.ai]
  deepseek: [deepseek.com]
  jira: [atlassian.net, atlassian.com]
  confluence: [atlassian.net, atlassian.com]
  supabase: [supabase.com, supabase.co]
  sentry: [sentry.io, sentry.dev]
