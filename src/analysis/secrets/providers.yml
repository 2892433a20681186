# Credentials known by their format. A new one takes a row here, and an example in test/support/fake-secrets.ts.
#
# prefixes     Exact text that every such credential holds. It is searched for as it is and in base64.
# rest         Regex for what follows the prefix. A length is open where the issuer has changed it or never fixed it.
# before       Regex for what precedes the prefix, for the few formats that do not start with it.
# names        For a format with no prefix: words, one of which the variable's name holds. `rest` is then the whole value.
# verify       A check on the credential's own structure; see src/analysis/secrets/verifiers.ts.
# standing     `public` when it is meant to be published, `sandbox` when it opens only a test mode.
# publicNear   Words that, near the credential or in its path, show a use in which it is public.
# secretAfter  Words that, just before it, show that it is secret after all.
# clientSigns  Words that, anywhere in its file, suggest a program that ships it to every user. It is then a warning.
# serverSigns  Words that, anywhere in its file, overrule those.
# keyPair      Anybody can make one, as with a private key, so in a test it is a note.
# shown        Manuals print whole ones that open nothing, so in a document, comment or example it is a warning.

# Model vendors and agent services
anthropic: { name: Anthropic API key, prefixes: [sk-ant-api, sk-ant-admin], rest: '\d\d-[\w-]{80,}' }
anthropic-oauth: { name: Claude sign-in token, prefixes: [sk-ant-oat, sk-ant-ort, sk-ant-sid], rest: '\d\d-[\w-]{80,}' }
openai:
  { name: OpenAI API key, prefixes: [sk-proj-, sk-svcacct-, sk-service-, sk-admin-, sk-None-], rest: '[\w-]{48,}' }
openai-legacy: { name: OpenAI API key, prefixes: [sk-], rest: "[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}" }
openai-compatible: { name: API key for an OpenAI-compatible service, prefixes: [sk-], rest: "[A-Za-z0-9]{48}" }
deepseek: { name: DeepSeek or Alibaba Model Studio API key, prefixes: [sk-], rest: "[0-9a-f]{32}" }
openrouter: { name: OpenRouter API key, prefixes: [sk-or-v1-], rest: "[0-9a-f]{64}" }
google-api:
  name: Google API key
  prefixes: [AIza]
  rest: '[\w-]{35}'
  publicNear:
    [
      firebase,
      authdomain,
      google-services,
      googleservice-info,
      current_key,
      maps,
      android.geo,
      gmsservices,
      recaptcha,
      webfonts,
      chromeuxreport,
      pagespeedonline,
      _public_,
      vite_,
      react_app_,
    ]
  secretAfter: [gemini, genai, generative, vertex]
  clientSigns:
    [
      firebase,
      identitytoolkit,
      innertube,
      youtubei,
      maps.google,
      -pa.googleapis.com,
      gapi.client,
      res/values/,
      info.plist,
    ]
  serverSigns: [gemini, genai, generative, vertex]
  shown: true
xai: { name: xAI API key, prefixes: [xai-], rest: '\w{80}' }
groq: { name: Groq API key, prefixes: [gsk_], rest: "[A-Za-z0-9]{52}" }
huggingface: { name: Hugging Face token, prefixes: [hf_, api_org_], rest: "[A-Za-z0-9]{34}" }
perplexity: { name: Perplexity API key, prefixes: [pplx-], rest: "[A-Za-z0-9]{48}" }
replicate: { name: Replicate API token, prefixes: [r8_], rest: '[\w-]{37}' }
cerebras: { name: Cerebras API key, prefixes: [csk-], rest: "[a-z0-9]{48}" }
fireworks: { name: Fireworks AI API key, prefixes: [fw_], rest: "[A-Za-z0-9]{22,24}" }
together: { name: Together AI API key, prefixes: [tgp_v1_], rest: '[\w-]{43}' }
nvidia: { name: NVIDIA API key, prefixes: [nvapi-], rest: '[\w-]{64}' }
bedrock: { name: Amazon Bedrock API key, prefixes: [ABSK], rest: "[A-Za-z0-9+/]{109,}={0,2}" }
vercel-gateway: { name: Vercel AI Gateway key, prefixes: [vck_], rest: "[A-Za-z0-9]{56}" }
elevenlabs:
  name: ElevenLabs API key
  # `sk_` alone ends `mask_` and `task_`, and is too common to search for.
  prefixes: [sk_0, sk_1, sk_2, sk_3, sk_4, sk_5, sk_6, sk_7, sk_8, sk_9, sk_a, sk_b, sk_c, sk_d, sk_e, sk_f]
  rest: "[0-9a-f]{47}"
jina: { name: Jina AI API key, prefixes: [jina_], rest: '[0-9a-f]{32}[\w-]{28}' }
runpod: { name: RunPod API key, prefixes: [rpa_], rest: "[A-Z0-9]{40}[A-Za-z0-9]{6}" }
langsmith: { name: LangSmith API key, prefixes: [lsv2_pt_, lsv2_sk_], rest: "[0-9a-f]{32}_[0-9a-f]{10}" }
langfuse: { name: Langfuse secret key, prefixes: [sk-lf-], rest: "[0-9a-f-]{36}" }
pinecone: { name: Pinecone API key, prefixes: [pcsk_], rest: "[A-Za-z0-9]{5,7}_[A-Za-z0-9]{60,}" }
tavily: { name: Tavily API key, prefixes: [tvly-], rest: "(?:dev-|prod-)?[A-Za-z0-9]{32}" }
firecrawl: { name: Firecrawl API key, prefixes: [fc-], rest: "[0-9a-f]{12}4[0-9a-f]{19}" }
e2b: { name: E2B API key, prefixes: [e2b_], rest: "[0-9a-f]{40}" }
context7: { name: Context7 API key, prefixes: [ctx7sk-], rest: "[0-9a-f-]{36}" }
apify: { name: Apify API token, prefixes: [apify_api_], rest: "[A-Za-z0-9]{36}" }
sourcegraph: { name: Sourcegraph token, prefixes: [sgp_], rest: "(?:[0-9a-f]{16}_|local_)?[0-9a-f]{40}" }
azure-ai: { name: Azure service key, before: "[A-Za-z0-9]{52}", prefixes: [JQQJ99], rest: "[A-Za-z0-9]{26}" }
azure-openai: { name: Azure OpenAI key, names: [azure_openai], rest: "[0-9a-f]{32}" }
mistral: { name: Mistral API key, names: [mistral, codestral], rest: "[A-Za-z0-9]{32}" }
cohere: { name: Cohere API key, names: [cohere, co_api_key], rest: "[A-Za-z0-9]{40}" }
voyage: { name: Voyage AI API key, names: [voyage], rest: 'pa-[\w-]{43}' }
zhipu: { name: Zhipu AI API key, names: [zhipu, zai_, glm], rest: '[0-9a-f]{32}\.[A-Za-z0-9]{16}' }
deepgram: { name: Deepgram API key, names: [deepgram], rest: "[0-9a-f]{40}" }
assemblyai: { name: AssemblyAI API key, names: [assemblyai], rest: "[0-9a-f]{32}" }
wandb: { name: Weights & Biases API key, names: [wandb], rest: "[0-9a-f]{40}" }
brave: { name: Brave Search API key, names: [brave], rest: 'BSA[\w-]{24,32}' }
serpapi: { name: SerpApi key, names: [serpapi, serp_api], rest: "[0-9a-f]{64}" }
gemini: { name: Gemini API key, prefixes: [AQ.Ab8], rest: '[\w-]{47,}' }
bedrock-short-term:
  { name: Amazon Bedrock short-term key, prefixes: [bedrock-api-key-], rest: "[A-Za-z0-9+/]{100,}={0,2}" }
minimax: { name: MiniMax API key, prefixes: [sk-api-, sk-cp-], rest: '[\w-]{100,}' }
devin: { name: Devin API key, prefixes: [apk_user_, apk_], rest: "[A-Za-z0-9+/]{80,180}={0,2}" }
devin-service: { name: Devin service token, prefixes: [cog_], rest: "[a-z2-7]{52}" }
cursor: { name: Cursor API key, names: [cursor], rest: "key_[0-9a-f]{64}" }
wandb-v1: { name: Weights & Biases API key, prefixes: [wandb_v1_], rest: '\w{77}' }
salad: { name: SaladCloud API key, prefixes: [salad_cloud_], rest: "[A-Za-z0-9]{1,7}_[A-Za-z0-9]{24,}" }

# Code hosts, registries and CI
github: { name: GitHub token, prefixes: [ghp_, gho_, ghu_, ghs_], rest: "[A-Za-z0-9]{36}", verify: crc32 }
github-refresh: { name: GitHub refresh token, prefixes: [ghr_], rest: "[A-Za-z0-9]{36,76}" }
github-fine-grained:
  { name: GitHub fine-grained token, prefixes: [github_pat_], rest: "[A-Za-z0-9]{22}_[A-Za-z0-9]{59}" }
gitlab:
  name: GitLab token
  prefixes: [glpat-, gldt-, glrt-, glptt-, gloas-, glagent-, glffct-, glft-, glimt-, glsoat-, glrtr-, GR1348941]
  rest: '[\w-]{20,}(?:(?:\.[0-9a-z]{2})?\.[0-9a-z]{9})?'
atlassian: { name: Atlassian API token, prefixes: [ATATT3, ATCTT3], rest: '[\w=-]{170,}' }
bitbucket: { name: Bitbucket app password, prefixes: [ATBB], rest: "[A-Za-z0-9]{24}[0-9A-F]{8}" }
npm: { name: npm token, prefixes: [npm_], rest: "[A-Za-z0-9]{36}", verify: crc32 }
pypi: { name: PyPI token, prefixes: [pypi-AgE], rest: '[\w-]{70,}' }
rubygems: { name: RubyGems API key, prefixes: [rubygems_], rest: "[0-9a-f]{48}" }
nuget: { name: NuGet API key, prefixes: [oy2], rest: "[a-z0-9]{43}" }
crates: { name: crates.io token, names: [cargo, crates], rest: "cio[A-Za-z0-9]{32}" }
clojars: { name: Clojars token, prefixes: [CLOJARS_], rest: "[0-9a-f]{60}" }
docker: { name: Docker Hub token, prefixes: [dckr_pat_, dckr_oat_], rest: '[\w-]{27,32}' }
artifactory: { name: JFrog Artifactory API key, prefixes: [AKCp], rest: "[A-Za-z0-9]{69}" }
circleci: { name: CircleCI token, prefixes: [CCIPAT_, CCIPRJ_], rest: "[A-Za-z0-9]{21,22}_[0-9a-f]{40}" }
buildkite: { name: Buildkite token, prefixes: [bkua_], rest: "[a-z0-9]{40,}" }
sonar: { name: SonarQube token, prefixes: [squ_, sqp_, sqa_], rest: "[0-9a-f]{40}" }
postman: { name: Postman API key, prefixes: [PMAK-], rest: "[0-9a-f]{24}-[0-9a-f]{34}" }
github-installation:
  { name: GitHub App installation token, prefixes: [ghs_], rest: '\d{1,12}_eyJ[\w-]+\.[\w-]+\.[\w-]{40,}' }
gitlab-job: { name: GitLab job token, prefixes: [glcbt-], rest: '[A-Za-z0-9]{1,5}_[\w.-]{20,}' }
gitlab-session: { name: GitLab session cookie, prefixes: ["_gitlab_session="], rest: "[0-9a-z]{32}" }
bitbucket-server: { name: Bitbucket Data Center token, prefixes: [BBDC-], rest: '[\w+/-]{40,50}' }
artifactory-reference: { name: JFrog reference token, prefixes: [cmVmdGtu], rest: "[A-Za-z0-9]{56}" }
buildkite-service:
  { name: Buildkite service token, prefixes: [bkaa_, bkaj_, bkar_, bkct_, bkpt_, bkpat_, bkps_], rest: '[\w.-]{54,}' }
sonar-cloud: { name: SonarQube Cloud token, prefixes: [sqco_], rest: "[A-Za-z0-9]{59}" }
cloudsmith: { name: Cloudsmith API key, prefixes: [csa_], rest: "[0-9a-f]{30}[A-Za-z0-9]{6}" }
docker-swarm:
  { name: Docker Swarm join token, prefixes: [SWMTKN-1-], rest: "[a-z0-9]{49,60}-[a-z0-9]{24,30}", shown: true }
docker-swarm-unlock: { name: Docker Swarm unlock key, prefixes: [SWMKEY-1-], rest: "[A-Za-z0-9+/]{40,50}", shown: true }
harness: { name: Harness API key, prefixes: [pat., sat.], rest: '[\w-]{22}\.[0-9a-f]{24}\.[A-Za-z0-9]{20}' }
octopus: { name: Octopus Deploy API key, names: [octopus], rest: "API-[A-Z0-9]{26,32}" }
mergify: { name: Mergify application key, prefixes: [mergify_application_key_], rest: '[\w-]{40,200}' }
aikido: { name: Aikido credential, prefixes: [AIK_CI_, AIK_SECRET_], rest: "[A-Za-z0-9]{20,64}" }
endor: { name: Endor Labs API credential, prefixes: ["endr+"], rest: "[A-Za-z0-9-]{16}" }
infracost: { name: Infracost API key, prefixes: [ico-], rest: "[A-Za-z0-9]{32}" }
ionic: { name: Ionic token, names: [ionic], rest: "ion_[A-Za-z0-9]{42}" }
deno: { name: Deno Deploy token, prefixes: [ddp_, ddo_], rest: "[A-Za-z0-9]{36}" }
val-town: { name: Val Town token, prefixes: [vtwn_], rest: '[\w-]{20,80}' }
thunderstore: { name: Thunderstore token, prefixes: [tss_], rest: "[A-Za-z0-9]{30,40}" }
wakatime: { name: WakaTime API key, prefixes: [waka_], rest: "[a-z0-9-]{36,64}" }
devcycle: { name: DevCycle server key, prefixes: [dvc_server_], rest: '[\w-]{24,64}' }

# Clouds, hosting and data
aws-key-id:
  name: AWS access key ID
  prefixes: [AKIA, ASIA, ABIA, ACCA]
  rest: "[A-Z2-7]{16}"
  shown: true
  # A presigned URL shows the ID by design.
  publicNear: [x-amz-credential, x-amz-signature, "&signature=", "&amp;signature=", "?awsaccesskeyid=", u0026signature=]
aws-secret: { name: AWS secret access key, names: [aws_secret, secret_access_key], rest: "[A-Za-z0-9+/]{40}" }
google-oauth-secret:
  name: Google OAuth client secret
  prefixes: [GOCSPX-]
  rest: '[\w-]{28}'
  # An installed application ships its client secret.
  publicNear: ['"installed"', installed app]
  # Flows for desktop programs, and Google's own such programs, whose clients other tools sign in with.
  clientSigns:
    [pkce, code_verifier, codeverifier, "2.0:oob", desktop app, loopback, cloudcode-pa, gemini-cli, antigravity]
  serverSigns: ['"web":', passport, next-auth, nextauth, omniauth, allauth]
google-oauth-token: { name: Google OAuth access token, prefixes: [ya29.], rest: '[\w.-]{60,}', shown: true }
google-refresh-token: { name: Google OAuth refresh token, prefixes: [1//0], rest: '[\w-]{90,}' }
azure-storage: { name: Azure Storage account key, names: [account_key, storage_key], rest: "[A-Za-z0-9+/]{86}==" }
azure-entra: { name: Microsoft Entra client secret, before: '[\w~.-]{3}', prefixes: [7Q~, 8Q~], rest: '[\w~.-]{31,34}' }
alibaba:
  {
    name: Alibaba Cloud access key ID,
    prefixes: [LTAI],
    rest: "[A-Za-z0-9]{20}",
    publicNear: [signature=, x-oss-credential],
    shown: true,
  }
digitalocean: { name: DigitalOcean token, prefixes: [dop_v1_, doo_v1_, dor_v1_], rest: "[0-9a-f]{64}" }
cloudflare: { name: Cloudflare API token, names: [cloudflare, cf_api], rest: '[\w-]{40}|[0-9a-f]{37}' }
heroku: { name: Heroku API key, prefixes: [HRKU-], rest: '[\w-]{36,60}' }
fly: { name: Fly.io token, prefixes: [fm2_, fo1_], rest: '[\w+/-]{43,}={0,2}' }
netlify: { name: Netlify token, prefixes: [nfp_], rest: "[A-Za-z0-9]{36}" }
vercel: { name: Vercel token, names: [vercel], rest: "[A-Za-z0-9]{24}" }
render: { name: Render API key, prefixes: [rnd_], rest: "[A-Za-z0-9]{28}" }
supabase: { name: Supabase access token, prefixes: [sbp_], rest: "[0-9a-f]{40}" }
supabase-secret: { name: Supabase secret key, prefixes: [sb_secret_], rest: '[\w-]{31}' }
supabase-jwt:
  { name: Supabase project key, prefixes: [eyJhbGci], rest: '[\w-]+\.eyJ[\w-]+\.[\w-]{43}', verify: supabase }
planetscale: { name: PlanetScale credential, prefixes: [pscale_tkn_, pscale_pw_, pscale_oauth_], rest: '[\w-]{32,64}' }
neon: { name: Neon API key, prefixes: [napi_], rest: "[a-z0-9]{64}" }
mongodb: { name: MongoDB Atlas service account secret, prefixes: [mdb_sa_sk_], rest: '[\w-]{40}' }
databricks: { name: Databricks token, prefixes: [dapi], rest: '[0-9a-f]{32}(?:-\d)?' }
terraform: { name: HCP Terraform token, before: "[A-Za-z0-9]{14}", prefixes: [.atlasv1.], rest: '[\w=-]{60,70}' }
vault: { name: HashiCorp Vault token, prefixes: [hvs., hvb.], rest: '[\w-]{24,}', shown: true }
pulumi: { name: Pulumi token, prefixes: [pul-], rest: "[0-9a-f]{40}" }
doppler:
  {
    name: Doppler token,
    prefixes: [dp.pt., dp.st., dp.ct., dp.sa., dp.scim., dp.audit.],
    rest: '(?:[\w-]{2,35}\.)?[A-Za-z0-9]{40,44}',
  }
onepassword: { name: 1Password service account token, prefixes: [ops_eyJ], rest: '[\w+/-]{250,}={0,2}' }
age: { name: age secret key, prefixes: [AGE-SECRET-KEY-1], rest: "[0-9A-Z]{58}", keyPair: true }
tailscale: { name: Tailscale key, prefixes: [tskey-], rest: "[a-z]{3,8}-[A-Za-z0-9]{10,20}-[A-Za-z0-9]{30,}" }
openshift: { name: OpenShift token, prefixes: [sha256~], rest: '[\w-]{43}', shown: true }
cloudflare-prefixed:
  { name: Cloudflare API credential, prefixes: [cfut_, cfat_, cfk_], rest: "[A-Za-z0-9]{40}[0-9a-f]{8}" }
cloudflare-origin:
  { name: Cloudflare Origin CA key, prefixes: [v1.0-], rest: "[0-9a-f]{24}-[0-9a-f]{146}", shown: true }
vercel-prefixed: { name: Vercel token, prefixes: [vcp_, vci_, vca_, vcr_], rest: '[\w-]{56}' }
azure-bus: { name: Azure shared access key, names: [shared_access_key], rest: "[A-Za-z0-9+/]{43}=" }
alibaba-sts:
  {
    name: Alibaba Cloud temporary key ID,
    prefixes: [STS.],
    rest: "[A-Za-z0-9]{24,32}",
    publicNear: [signature=, x-oss-credential],
    shown: true,
  }
yandex: { name: Yandex Cloud API key, prefixes: [AQVN], rest: '[\w-]{35,38}' }
exoscale: { name: Exoscale API key, prefixes: [EXO], rest: "[0-9a-f]{24}", shown: true }
upcloud: { name: UpCloud token, prefixes: [ucat_], rest: "[A-Za-z0-9]{24,32}" }
scalingo: { name: Scalingo token, prefixes: [tk-us-], rest: '[\w-]{48}' }
clickhouse: { name: ClickHouse Cloud key secret, prefixes: ["4b1d"], rest: "(?![0-9a-f]{38})[A-Za-z0-9]{38}" }
cockroach: { name: CockroachDB Cloud API key, prefixes: [CCDB1_], rest: "[A-Za-z0-9]{22}_[A-Za-z0-9]{40}" }
astra: { name: DataStax Astra token, prefixes: ["AstraCS:"], rest: "[A-Za-z0-9]{20,}(?::[0-9a-f]{64})?" }
elastic: { name: Elastic Cloud API key, prefixes: [essu_], rest: '[\w+/-]{60,}={0,2}' }
prefect: { name: Prefect API key, prefixes: [pnu_, pnb_], rest: "[A-Za-z0-9]{36}" }
settlemint: { name: SettleMint token, prefixes: [sm_pat_, sm_aat_, sm_sat_], rest: "[A-Za-z0-9]{16,}" }
unkey: { name: Unkey root key, prefixes: [unkey_], rest: "[A-Za-z0-9]{20,32}" }
zuplo: { name: Zuplo API key, prefixes: [zpka_], rest: "[a-z0-9]{32}_[0-9a-f]{8}" }
defined: { name: Defined Networking API key, prefixes: [dnkey-], rest: "[A-Za-z0-9]{26}-[A-Za-z0-9]{52}" }
authress:
  {
    name: Authress access key,
    before: '(?:sc|ext|scauth|authress)_[A-Za-z0-9]{5,30}\.[A-Za-z0-9]{4,6}',
    prefixes: [.acc_, .acc-],
    rest: '[\w-]{10,32}\.[\w+/=-]{30,120}',
  }
onepassword-secret-key:
  {
    name: 1Password Secret Key,
    prefixes: [A3-],
    rest: "[A-Z0-9]{6}-[A-Z0-9]{6}-?[A-Z0-9]{5}(?:-[A-Z0-9]{5}){3}",
    shown: true,
  }
adafruit: { name: Adafruit IO key, prefixes: [aio_], rest: "[A-Za-z0-9]{28}" }
maxmind: { name: MaxMind licence key, names: [license_key, maxmind, geoip], rest: "[A-Za-z0-9]{6}_[A-Za-z0-9]{29}_mmk" }

# Monitoring
grafana: { name: Grafana service account token, prefixes: [glsa_], rest: "[A-Za-z0-9]{32}_[0-9a-f]{8}" }
grafana-cloud: { name: Grafana Cloud token, prefixes: [glc_eyJ], rest: "[A-Za-z0-9+/]{50,}={0,2}" }
sentry: { name: Sentry user token, prefixes: [sntryu_], rest: "[0-9a-f]{64}" }
sentry-organisation:
  { name: Sentry organisation token, prefixes: [sntrys_eyJ], rest: "[A-Za-z0-9+/=]{40,}_[A-Za-z0-9+/]{43}" }
datadog: { name: Datadog key, names: [datadog, dd_api, dd_app], rest: "[0-9a-f]{32}|[0-9a-f]{40}" }
newrelic: { name: New Relic user key, prefixes: [NRAK-], rest: "[A-Z0-9]{27}" }
dynatrace: { name: Dynatrace token, prefixes: [dt0c01.], rest: '[A-Z0-9]{24}\.[A-Z0-9]{64}' }
posthog: { name: PostHog personal API key, prefixes: [phx_], rest: "[A-Za-z0-9]{43,50}" }
grafana-legacy: { name: Grafana API key, prefixes: [eyJrIjoi], rest: "[A-Za-z0-9+/]{60,380}={0,2}", shown: true }
newrelic-insights: { name: New Relic Insights key, prefixes: [NRII-, NRIQ-], rest: '[\w-]{25,32}' }
rootly: { name: Rootly API key, prefixes: [rootly_], rest: "[0-9a-f]{64}" }
segment: { name: Segment token, prefixes: [sgp_], rest: "[A-Za-z0-9]{64}" }
samsara: { name: Samsara API token, prefixes: [samsara_api_], rest: "[A-Za-z0-9]{26,32}" }

# Messaging and work tools
slack:
  {
    name: Slack token,
    prefixes: [xoxb-, xoxp-, xoxc-, xoxs-, xoxo-, xoxe-],
    rest: '(?:\d{8,15}-){1,3}[A-Za-z0-9]{18,64}',
  }
slack-app: { name: Slack app token, prefixes: [xapp-1-], rest: '[A-Z0-9]{9,13}-\d{10,14}-[0-9a-f]{64}' }
slack-webhook:
  name: Slack webhook URL
  prefixes: [hooks.slack.com/services/]
  rest: "T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/[A-Za-z0-9]{24}"
discord: { name: Discord bot token, names: [discord, bot_token], rest: '[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,38}' }
discord-webhook:
  name: Discord webhook URL
  prefixes: [discord.com/api/webhooks/, discordapp.com/api/webhooks/]
  rest: '\d{17,20}/[\w-]{60,68}'
telegram: { name: Telegram bot token, before: '\d{8,10}', prefixes: [":AA"], rest: '[\w-]{32,33}' }
twilio: { name: Twilio auth token, names: [twilio], rest: "[0-9a-f]{32}" }
sendgrid: { name: SendGrid API key, prefixes: [SG.], rest: '[\w-]{22}\.[\w-]{43}' }
mailgun: { name: Mailgun API key, names: [mailgun], rest: "key-[0-9a-z]{32}|[0-9a-f]{32}-[0-9a-f]{8}-[0-9a-f]{8}" }
mailchimp: { name: Mailchimp API key, names: [mailchimp], rest: '[0-9a-f]{32}-us\d{1,2}' }
brevo: { name: Brevo API key, prefixes: [xkeysib-, xsmtpsib-], rest: "[0-9a-f]{64}-[A-Za-z0-9]{16}" }
resend: { name: Resend API key, names: [resend], rest: "re_[A-Za-z0-9]{8}_[A-Za-z0-9]{24}" }
notion: { name: Notion token, prefixes: [ntn_], rest: '\d{11}[A-Za-z0-9]{35}' }
notion-legacy: { name: Notion token, prefixes: [secret_], rest: "[A-Za-z0-9]{43}" }
linear: { name: Linear API key, prefixes: [lin_api_], rest: "[A-Za-z0-9]{40}" }
figma: { name: Figma token, prefixes: [figd_, figp_, figu_, figr_], rest: '[\w-]{38,54}' }
airtable: { name: Airtable token, names: [airtable], rest: 'pat[A-Za-z0-9]{14}\.[0-9a-f]{64}' }
hubspot: { name: HubSpot token, prefixes: [pat-na1-, pat-eu1-], rest: "[0-9a-f-]{36}" }
contentful: { name: Contentful token, prefixes: [CFPAT-], rest: '[\w-]{43}' }
readme: { name: ReadMe API key, prefixes: [rdme_], rest: "[a-z0-9]{70}" }
mapbox: { name: Mapbox secret token, prefixes: [sk.eyJ], rest: '[\w-]{50,}\.[\w-]{22}' }
slack-rotating: { name: Slack rotating token, prefixes: [xoxe.xoxb-, xoxe.xoxp-, xoxe-], rest: '\d-[A-Za-z0-9]{140,}' }
slack-workspace: { name: Slack workspace token, prefixes: [xoxa-, xoxr-], rest: '(?:\d{1,14}-){0,4}[A-Za-z0-9]{24,64}' }
slack-cookie: { name: Slack session cookie, prefixes: [xoxd-], rest: '[\w+/%-]{100,}={0,2}' }
slack-workflow:
  {
    name: Slack workflow URL,
    prefixes: [hooks.slack.com/workflows/, hooks.slack.com/triggers/],
    rest: "[TE][A-Z0-9]{8,12}/(?:[A-Z0-9]{8,20}/){1,2}[A-Za-z0-9]{24,32}",
  }
teams-webhook:
  {
    name: Microsoft Teams webhook URL,
    prefixes: [/IncomingWebhook/],
    rest: '[0-9a-f]{32}/[0-9a-f-]{36}(?:/[\w-]{40,})?',
  }
mailersend: { name: MailerSend token, prefixes: [mlsn.], rest: "[A-Za-z0-9]{30,100}" }
onesignal: { name: OneSignal API key, prefixes: [os_v2_app_, os_v2_org_], rest: "[a-z2-7]{103}" }
klaviyo: { name: Klaviyo private key, names: [klaviyo], rest: "pk_(?:[A-Za-z0-9]{6}_)?[a-z0-9]{34}" }
gc-notify: { name: GC Notify API key, prefixes: [gcntfy-], rest: '\w{1,60}-[0-9a-f-]{73}' }
salesforce:
  {
    name: Salesforce access token,
    before: "00D[A-Za-z0-9]{12}",
    prefixes: ["!AQ", "!AR"],
    rest: '[\w.]{78,260}',
    shown: true,
  }
facebook: { name: Meta access token, prefixes: [EAAM, EAAC, EAAG], rest: "[A-Za-z0-9]{150,}", shown: true }
pinterest: { name: Pinterest token, prefixes: [pina_, pinr_], rest: '[\w.-]{60,}' }
adobe: { name: Adobe client secret, prefixes: [p8e-], rest: '[\w-]{32}' }
canva: { name: Canva client secret, prefixes: [cnvca], rest: '[\w-]{51}' }
frameio: { name: Frame.io token, prefixes: [fio-u-], rest: '[\w=-]{64}' }
typeform: { name: Typeform token, prefixes: [tfp_], rest: "[A-Za-z0-9]{40,44}_[A-Za-z0-9]{12,14}" }
clickup: { name: ClickUp token, names: [clickup], rest: 'pk_\d{7,9}_[A-Z0-9]{32}' }
dropbox: { name: Dropbox access token, prefixes: [sl.u., sl.B], rest: '[\w-]{130,}', shown: true }
workato:
  {
    name: Workato token,
    prefixes: [wrka-eyJ, wrkaus-eyJ, wrkaeu-eyJ, wrkajp-eyJ, wrkasg-eyJ, wrkaau-eyJ],
    rest: '[\w-]+\.[\w-]+\.[\w-]{64,}',
  }
lichess: { name: Lichess token, prefixes: [lip_], rest: "[A-Za-z0-9]{20}" }
intra42: { name: client secret for the 42 intranet, prefixes: [s-s4t2ud-, s-s4t2af-], rest: "[0-9a-f]{64}" }
onfido: { name: Onfido live token, prefixes: [api_live., api_live_us., api_live_ca.], rest: '[\w.-]{32,80}' }
persona: { name: Persona production key, prefixes: [persona_production_], rest: '[\w-]{20,80}' }
proof: { name: Proof API key, prefixes: [prf_], rest: "(?:cli_)?[A-Za-z0-9]{24,80}" }

# Payments and commerce
stripe: { name: Stripe or Clerk live key, prefixes: [sk_live_, rk_live_, sk_prod_, rk_prod_], rest: "[A-Za-z0-9]{24,}" }
stripe-webhook: { name: webhook signing secret, prefixes: [whsec_], rest: "[A-Za-z0-9+/]{32,64}={0,2}", shown: true }
square: { name: Square credential, prefixes: [sq0atp-, sq0csp-], rest: '[\w-]{22,43}' }
shopify: { name: Shopify token, prefixes: [shpat_, shpca_, shppa_, shpss_], rest: "[0-9a-fA-F]{32}" }
shippo: { name: Shippo live token, prefixes: [shippo_live_], rest: "[0-9a-f]{40}" }
easypost: { name: EasyPost API key, prefixes: [EZAK], rest: "[A-Za-z0-9]{54}" }
square-token: { name: Square access token, prefixes: [EAAA], rest: '[\w-]{60}', shown: true }
paddle: { name: Paddle live key, prefixes: [pdl_live_apikey_], rest: "[a-z0-9]{26}_[A-Za-z0-9]{22}_[A-Za-z0-9]{3}" }
polar: { name: Polar token, prefixes: [polar_at_, polar_oat_, polar_pat_], rest: '[\w-]{30,100}' }
plaid: { name: Plaid access token, prefixes: [access-production-, access-development-], rest: "[0-9a-f-]{36}" }
mercury: { name: Mercury API token, prefixes: [mercury_production_], rest: "[a-z]{3,6}_[A-Za-z0-9]{40,50}_yrucrem" }
ramp: { name: Ramp client secret, prefixes: [ramp_sec_], rest: "[A-Za-z0-9]{48}" }
asaas: { name: Asaas production key, prefixes: [aact_prod_], rest: '[\w=-]{20,}' }
flutterwave: { name: Flutterwave secret key, prefixes: [FLWSECK-], rest: "[0-9a-f]{32}(?:-[0-9a-z]{8,16})?-X" }
midtrans: { name: Midtrans server key, prefixes: [Mid-server-], rest: '[\w-]{20,24}' }
duffel: { name: Duffel live token, prefixes: [duffel_live_], rest: '[\w=-]{43}' }

# Listed so that they are not taken for opaque credentials
stripe-test:
  { name: Stripe or Clerk test key, prefixes: [sk_test_, rk_test_], rest: "[A-Za-z0-9]{24,}", standing: sandbox }
stripe-publishable:
  { name: publishable key, prefixes: [pk_live_, pk_test_], rest: "[A-Za-z0-9]{24,}", standing: public }
supabase-publishable:
  { name: Supabase publishable key, prefixes: [sb_publishable_], rest: '[\w-]{31}', standing: public }
posthog-project: { name: PostHog project key, prefixes: [phc_], rest: "[A-Za-z0-9]{40,50}", standing: public }
mapbox-public: { name: Mapbox public token, prefixes: [pk.eyJ], rest: '[\w-]{50,}\.[\w-]{22}', standing: public }
other-test:
  {
    name: test key of a payment or shipping service,
    prefixes: [EZTK, shippo_test_, duffel_test_, FLWSECK_TEST-, aact_hmlg_, pdl_sdbx_apikey_],
    rest: '[\w-]{32,}',
    standing: sandbox,
  }
client-sdk:
  {
    name: feature-flag client key,
    prefixes: [dvc_client_, dvc_mobile_, configcat-sdk-1/],
    rest: '[\w/-]{24,64}',
    standing: public,
  }
