/** A saved listing of one described tool and its siblings. */
export function listingOf({ name, siblings, description }) {
  const others = siblings.split(' ').map((sibling) => ({ name: sibling, inputSchema: {} }));
  return { 'tools.json': JSON.stringify({ tools: [{ name, description, inputSchema: {} }, ...others] }) };
}
