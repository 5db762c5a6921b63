// Written in old syntax, so that an old Node gets as far as the message. The range is that of Vite and Rolldown.
exports.requireRecentNode = function (version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(
    `Tablée needs Node 22.12 or later, or Node 20 from 20.19, and this is Node ${version}. See https://nodejs.org.`,
  );
  process.exit(1);
};
