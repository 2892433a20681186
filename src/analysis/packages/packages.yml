# Widely used MCP packages, which are the ones worth imitating.

# Only its owner can publish in an npm scope, so any name in one of these is genuine.
scopes:
  - "@modelcontextprotocol"
  - "@playwright"
  - "@upstash"
  - "@anthropic"
  - "@anthropic-ai"
  - "@supabase"
  - "@notionhq"
  - "@browserbasehq"
  - "@executeautomation"
  - "@cloudflare"
  - "@smithery"
  - "@wonderwhy-er"
  - "@agentdeskai"

npm:
  - "@modelcontextprotocol/server-brave-search"
  - "@modelcontextprotocol/server-everything"
  - "@modelcontextprotocol/server-filesystem"
  - "@modelcontextprotocol/server-github"
  - "@modelcontextprotocol/server-gitlab"
  - "@modelcontextprotocol/server-memory"
  - "@modelcontextprotocol/server-postgres"
  - "@modelcontextprotocol/server-puppeteer"
  - "@modelcontextprotocol/server-sequential-thinking"
  - "@modelcontextprotocol/server-slack"
  - "@modelcontextprotocol/inspector"
  - "@playwright/mcp"
  - "@upstash/context7-mcp"
  - "@supabase/mcp-server-supabase"
  - "@notionhq/notion-mcp-server"
  - "@sentry/mcp-server"
  - "@stripe/mcp"
  - chrome-devtools-mcp
  - exa-mcp-server
  - figma-developer-mcp
  - firecrawl-mcp
  - mcp-remote
  - next-devtools-mcp
  - task-master-ai
  - tavily-mcp

pypi:
  - markitdown-mcp
  - mcp-atlassian
  - mcp-server-fetch
  - mcp-server-git
  - mcp-server-sentry
  - mcp-server-sqlite
  - mcp-server-time
  - postgres-mcp

# Separate projects whose names happen to be close to one above.
distinct: [playwright-mcp, stripe-mcp, sentry-mcp-server, taskmaster-ai, markdown-mcp]
