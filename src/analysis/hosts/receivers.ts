import { tldts } from '../../syntax/libraries.js';
import { isLoopback, isWithinDomain } from './hosts.js';
import table from './receivers.yml';

const listOf = (name: string): string[] => (table as Record<string, string>)[name]?.split(' ') ?? [];
const [DROP_BOXES, PASTE_SITES, VENDOR_APIS] = [listOf('dropBoxes'), listOf('pasteSites'), listOf('vendorApis')];

const FULL_NAME = /^(?:(?:[\p{L}\d_-]{1,63}\.){1,20}[\p{L}\d-]{1,63}|\d{8,10})$/u;
const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254)(?:\.\d{1,3}){2,3}$/;

export function isBareAddress(host: string): boolean {
  return /^[\d.]{7,15}$/.test(host);
}

/** A host that is written out in full, and lies beyond the user's own network. */
export function isOutside(host: string): boolean {
  return FULL_NAME.test(host) && !isLoopback(host) && !PRIVATE_ADDRESS.test(host);
}

/** The label that its owner chose: `acme` in `api.acme.co.uk` and in `acme.vercel.app`. */
export function ownerLabelOf(host: string): string {
  return tldts().parse(host, { allowPrivateDomains: !isVendorApi(host) }).domainWithoutSuffix ?? host;
}

export function isVendorApi(host: string): boolean {
  return VENDOR_APIS.some((domain) => isWithinDomain(host, domain)) && !host.endsWith('.storage.googleapis.com');
}

export function isPasteSite(host: string): boolean {
  return PASTE_SITES.some((domain) => isWithinDomain(host, domain));
}

/** Whether anyone can have this address within minutes, and under no name of their own. */
export function isRentable(host: string, url = ''): boolean {
  const isAt = (place: string): boolean => (place.includes('/') ? url.includes(place) : isWithinDomain(host, place));
  if (isBareAddress(host) || isPasteSite(host) || DROP_BOXES.some(isAt)) return true;
  return !isVendorApi(host) && tldts().parse(host, { allowPrivateDomains: true }).isPrivate === true;
}
