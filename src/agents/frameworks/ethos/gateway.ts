import type { Step } from '../../../core/step.js';
import type { Fact, Ingress } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import { emitSetting, verdict } from '../../shared/settings.js';
import type { Site } from '../../shared/site.js';
import { readAsEthos } from './parser.js';
import { itemsIn, type Setting, textIn, Views, writtenSettings } from './settings.js';
import { isShellTool } from './toolset.js';

/** One way in which messages reach a personality. */
export interface Route {
  readonly platform: string;
  readonly binding: Step;
}

export const CHANNELS = ['telegram', 'discord', 'slack', 'whatsapp', 'email'];
const BOT_KEY = /^(?:telegram\.bots|slack\.apps|whatsapp)\.\d{1,9}(?=\.)/;
const WEBHOOK_KEY = /^webhooks\.[^.]+\.personalityId$/;
/** Channels that are bound to nothing, and so reach the gateway's own personality. */
const UNBOUND_KEYS = new Map([
  ['discordToken', 'discord'],
  ['emailImapHost', 'email'],
  ['telegramToken', 'telegram'],
  ['slackBotToken', 'slack'],
]);
const DEFAULT_PERSONALITY = 'researcher';

/** The gateway's `config.yaml`: who is bound to which channel, and who may write to it. */
export class Gateway {
  readonly views: Views;
  /** By personality, or by `team <name>`, and then by platform. */
  readonly routes = new Map<string, Map<string, Route>>();
  readonly #withoutShell = new Set<string>();
  /** By platform, the setting that admits any sender. */
  readonly #openings = new Map<string, Setting>();

  constructor(file: SourceFile) {
    const views = new Views(readAsEthos(file).settings, writtenSettings(file));
    this.views = views;
    const bots = new Set<string>();
    for (const key of views.keys()) {
      const [setting] = views.both(key);
      const bot = BOT_KEY.exec(key)?.[0];
      const platform = UNBOUND_KEYS.get(key);
      if (!setting || !textIn(setting)) continue;
      if (WEBHOOK_KEY.test(key)) this.#bind(views.both(key), 'webhook');
      else if (platform) this.#bindDefault(setting, platform);
      else if (bot && !bots.has(bot)) this.#bindBot(bot, setting);
      if (bot) bots.add(bot);
    }
    for (const platform of CHANNELS) this.#readFilter(platform);
  }

  ingressOf({ platform, binding }: Route): Fact<Ingress> {
    const opening = this.#openings.get(platform);
    if (!opening) return { value: 'known-senders', source: binding };
    return {
      value: 'open',
      source: { span: opening.span, message: msg`any ${platform} sender is admitted` },
      also: [binding],
    };
  }

  /** What is written to a team reaches its members. */
  addMembers(membersOf: (team: string) => readonly string[]): void {
    for (const [name, routes] of [...this.routes].filter(([name]) => name.startsWith('team '))) {
      for (const member of membersOf(name.slice('team '.length)))
        for (const route of routes.values()) this.#add(member, route);
    }
  }

  /** Whether the gateway narrows a platform's tools to a list with no shell. */
  withholdsShell(platform: string): boolean {
    return this.#withoutShell.has(platform);
  }

  #readFilter(platform: string): void {
    const filter = `channel_filter.${platform}`;
    const opening =
      this.views.having(`${filter}.enable`, 'false') ??
      this.views.having(`${filter}.recipientAllowlist`, '*') ??
      this.views.having(`${filter}.ownerUserId`, '*');
    if (opening) this.#openings.set(platform, opening);
    const tools = itemsIn(this.views.read.get(`channel_toolsets.${platform}`));
    if (tools.length > 0 && !tools.some(({ value }) => isShellTool(value))) this.#withoutShell.add(platform);
  }

  #bindBot(bot: string, first: Setting): void {
    const platform = bot.slice(0, bot.indexOf('.'));
    const names = this.views.both(`${bot}.bind.name`);
    if (names.length > 0) this.#bind(names, platform, this.views.having(`${bot}.bind.type`, 'team') ? 'team ' : '');
    else if (platform === 'whatsapp') this.#bindDefault(first, platform);
  }

  #bindDefault({ span }: Setting, platform: string): void {
    const names = this.views.both('personality').map((setting) => textIn(setting) ?? '');
    const binding = { span, message: msg`${platform} messages go to the gateway's own personality` };
    for (const name of names.length > 0 ? names : [DEFAULT_PERSONALITY]) this.#add(name, { platform, binding });
  }

  #bind(names: readonly Setting[], platform: string, prefix = ''): void {
    for (const setting of names) {
      const binding = { span: setting.span, message: msg`the gateway binds it to ${platform}` };
      this.#add(prefix + textIn(setting), { platform, binding });
    }
  }

  #add(target: string, route: Route): void {
    const name = target.split(' #', 1)[0]?.trim() ?? '';
    const routes = this.routes.get(name) ?? new Map<string, Route>();
    if (!routes.has(route.platform)) routes.set(route.platform, route);
    this.routes.set(name, routes);
  }
}

/** Keys that look like a bot's settings, and that the gateway's reader never passes on. */
export function emitIgnoredBotSettings({ views }: Gateway, site: Site): void {
  for (const key of views.keys().filter((candidate) => BOT_KEY.test(candidate))) {
    const redaction = key.endsWith('.piiRedaction') && !key.startsWith('slack') ? views.having(key, 'true') : undefined;
    const senders = key.endsWith('.allowedJids') ? views.both(key)[0] : undefined;
    const opening = key.endsWith('.denyUnknown') ? views.having(key, 'false') : undefined;
    if (redaction)
      emitSetting(
        msg`${key}`,
        redaction.span,
        verdict('is-dropped', msg`is never read, so nothing is redacted for this bot`),
        site,
      );
    if (senders)
      emitSetting(
        msg`${key}`,
        senders.span,
        verdict('is-dropped', msg`is never read; the key is allowed_numbers`),
        site,
      );
    if (opening)
      emitSetting(msg`${key}`, opening.span, verdict('disables-defence', msg`asks to admit unknown senders`), {
        ...site,
        standing: 'ignored',
      });
  }
}
