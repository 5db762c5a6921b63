// Written in old syntax, so that an old Node gets as far as the message.
export function requireRecentNode(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Tablée needs Node 20.19 or later, and this is Node ${version}. See https://nodejs.org.`);
  process.exit(1);
}
