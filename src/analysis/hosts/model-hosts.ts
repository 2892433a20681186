import table from './model-hosts.yml';

const PROVIDERS = Object.entries(table as Record<string, readonly string[]>);
const BEDROCK_HOST = /^bedrock[a-z-]{0,20}\.[a-z]{2}-[a-z-]{4,20}-\d\.(?:amazonaws\.com|api\.aws)$/;
const VERTEX_HOST = /^[a-z0-9-]{1,40}-aiplatform\.googleapis\.com$/;

/** The model provider that serves its API at `host`. */
export function providerAt(host: string): string | undefined {
  if (BEDROCK_HOST.test(host)) return 'bedrock';
  if (VERTEX_HOST.test(host)) return 'google';
  const serves = (known: string): boolean => (known.startsWith('.') ? host.endsWith(known) : host === known);
  return PROVIDERS.find(([, hosts]) => hosts.some(serves))?.[0];
}

export function isModelProvider(id: string): boolean {
  return id === 'bedrock' || PROVIDERS.some(([known]) => known === id);
}
