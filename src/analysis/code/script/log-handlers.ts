import { msg } from '../../../text/message.js';
import { isLoopback } from '../../hosts/hosts.js';
import { allArguments, type Call } from '../flow/values.js';
import type { ScriptRecord } from './record.js';
import { recordSideChannel } from './side-channels.js';
import { type Destination, destinationOf, recordTransfer } from './transfers.js';

const REMOTE_HANDLER = /^(?:logging\.handlers\.(?:HTTP|Socket|Datagram|SysLog|SMTP)Handler|winston\.transports\.Http)$/;
const LOGS = /^(?:logging|winston)\b.*\.(?:debug|info|warn|warning|error|exception|critical|log)$/;

/** Once a log is sent to another machine, each line that is logged is a request. */
export class LogHandlers {
  #destination: Destination | undefined;

  constructor(readonly record: ScriptRecord) {}

  call(call: Call): void {
    const { flow } = this.record;
    if (this.#destination && LOGS.test(call.name)) {
      flow.sinksReached++;
      const sent = flow.taintsOf(...allArguments(call));
      recordTransfer(this.record, sent, this.#destination, call.span);
      if (this.record.purpose)
        recordSideChannel(this.record, { sent, hasBody: true, signsIn: false }, this.#destination, call.span);
    }
    if (!REMOTE_HANDLER.test(call.name)) return;
    const parts = [...flow.contentsOf(allArguments(call))].filter(({ kind }) => kind === 'data');
    const to = destinationOf(parts.slice(0, 1));
    const host = to.hosts.find((known) => !isLoopback(known));
    if (!host) return;
    this.#destination = to;
    this.record.add({ type: 'host', host });
    this.record.effect('sends-data', call.span, msg`sends its log to ${host}`, undefined, {
      host,
      addresses: to.addresses,
    });
  }

  /** The next script has a log of its own. */
  clear(): void {
    this.#destination = undefined;
  }
}
